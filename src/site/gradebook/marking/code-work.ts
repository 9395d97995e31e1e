// The cells whose grade comes from running a student's code, and what their saved work says about it.
import { type AnyRun, type CodeWork, draftIn } from '../../../../components/controls/code/drafts.ts';
import type { Exercise } from '../../../../components/controls/code/exercise.ts';
import { exercise as codeCell } from '../../../../components/widgets/code-cell/exercise.ts';
import type { Work as Debugging } from '../../../../components/widgets/debug-loop/work.ts';
import { exercise as controller } from '../../../../components/widgets/write-controller/exercise.ts';
import { exercise as runtime } from '../../../../components/widgets/write-runtime/exercise.ts';
import { type Language, languages } from '../../../core/exercises/language.ts';
import type { CellReview } from '../../work/review.ts';

export type Code = CodeWork<AnyRun & { readonly rules?: number }>;

export const exercises: Readonly<Record<string, Exercise<AnyRun>>> = {
  'code-cell': codeCell,
  'write-controller': controller,
  'write-runtime': runtime,
};

export const codeIn = ({ cell, work }: CellReview): Code | undefined =>
  cell.widget in exercises ? (work as Code | undefined) : undefined;

export const debuggingIn = ({ cell, work }: CellReview): Debugging | undefined =>
  cell.widget === 'debug-loop' ? (work as Debugging | undefined) : undefined;

const stopsIn = (each: CellReview): Debugging['trials'][string][] =>
  Object.values(debuggingIn(each)?.trials ?? {}).filter(({ stop }) => stop);

/** What it takes to grade the cell, or undefined if a replay has done that. */
export function engineFor(each: CellReview): Language | 'debugger' | undefined {
  if (stopsIn(each).length > 0) return 'debugger';
  return languages.findLast((language) => {
    const { source, run } = draftIn(codeIn(each) ?? {}, language);
    return source !== undefined || run;
  });
}

export const openedSolutionFirst = (each: CellReview): boolean =>
  codeIn(each)?.solutionOpened === 'before-pass' || stopsIn(each).some((stop) => stop.answerOpenedFirst);

/** Only a controller and a debugging trial existed then, and only JavaScript. */
export function ranUnderRules1(each: CellReview): boolean {
  const run = each.cell.widget === 'write-controller' ? codeIn(each)?.run : undefined;
  return (run !== undefined && !run.rules) || stopsIn(each).some(({ rules }) => !rules);
}
