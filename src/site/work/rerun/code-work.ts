// The cells whose grade comes from running a student's code, and what their saved work says about it.
import { type AnyRun, type CodeWork, draftIn } from '../../../../components/controls/code/drafts.ts';
import type { Exercise } from '../../../../components/controls/code/exercise.ts';
import { exercise as codeCell } from '../../../../components/widgets/code-cell/exercise.ts';
import type { Work as Debugging } from '../../../../components/widgets/debug-loop/work.ts';
import { exercise as controller } from '../../../../components/widgets/write-controller/exercise.ts';
import { exercise as runtime } from '../../../../components/widgets/write-runtime/exercise.ts';
import { type Language, languages } from '../../../core/exercises/language.ts';
import type { CellReview } from '../review.ts';

export type Code = CodeWork<AnyRun>;

export const exercises: Readonly<Record<string, Exercise<AnyRun>>> = {
  'code-cell': codeCell,
  'write-controller': controller,
  'write-runtime': runtime,
};

export const codeIn = ({ cell, opened }: CellReview): Code | undefined =>
  cell.widget in exercises ? (opened?.current.work as Code | undefined) : undefined;

/** The play that its score rests on, with the plan as it now stands. */
export function debuggingIn({ cell, opened }: CellReview): Debugging | undefined {
  if (cell.widget !== 'debug-loop' || !opened) return undefined;
  return {
    ...((opened.best ?? opened.current).work as Debugging),
    plan: (opened.current.work as Debugging).plan,
  };
}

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

/** Whether it holds code whose score came from a file, or from earlier rules. */
export function awaitsRerun(each: CellReview): boolean {
  const drafts = languages.map((language) => draftIn(codeIn(each) ?? {}, language));
  const isOutdated = each.report?.earlier && drafts.some(({ source, run }) => source !== undefined && !run);
  return isOutdated || [...drafts, ...stopsIn(each)].some(({ imported }) => imported);
}
