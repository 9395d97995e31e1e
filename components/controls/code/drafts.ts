// What every exercise in code saves: the reader's code and its last run, once for each language.

import * as z from 'zod/mini';
import { LANGUAGE_NAMES, type Language, languages } from '../../../src/core/exercises/language.ts';
import { highest } from '../../../src/core/saved/played.ts';
import { hash32 } from '../../../src/core/text/hash.ts';
import type { Cell, WorkDefinition } from '../../host/cell.ts';
import type { Report } from '../../host/host.ts';

export interface AnyRun {
  /** The hash of the code that was run. */
  readonly code: number;
}

export interface Draft<Run> {
  /** The reader's code, once it differs from the starter. */
  readonly source?: string | undefined;
  readonly run?: Run | undefined;
  /** The run came from elsewhere, so it has no grade until the code is run here. */
  readonly imported?: true | undefined;
}

/** JavaScript's draft is at the top. */
export interface CodeWork<Run> extends Draft<Run> {
  readonly python?: Draft<Run> | undefined;
  /** When the solution was first opened, if it ever was. Reset does not forget it. */
  readonly solutionOpened?: 'before-pass' | 'after-pass' | undefined;
}

export function draftIn<Run>(work: CodeWork<Run>, language: Language): Draft<Run> {
  const { source, run, imported } = language === 'python' ? (work.python ?? {}) : work;
  return { source, run, imported };
}

export function withDraft<Run>(work: CodeWork<Run>, language: Language, change: Draft<Run>): CodeWork<Run> {
  return language === 'python' ? { ...work, python: { ...work.python, ...change } } : { ...work, ...change };
}

export function isEdited({ source, run }: Draft<AnyRun>): boolean {
  return source !== undefined && run !== undefined && run.code !== hash32(source);
}

export const EDITED = 'An old receipt: the code has been edited since this run.';

export interface Grades<Run> {
  readonly runSchema: z.ZodMiniType<Run>;
  /** What the reader writes, such as "The controller". */
  readonly subject: string;
  tally(run: Run): Pick<Report, 'score' | 'summary'>;
  /** Says so if the run is out of date for a reason other than its own code. */
  staleness?(run: Run, language: Language, cell: Cell): string | undefined;
}

export function defineCodeWork<Run extends AnyRun>(grades: Grades<Run>): WorkDefinition<CodeWork<Run>> {
  const draft = {
    source: z.optional(z.string()),
    run: z.optional(grades.runSchema),
    imported: z.optional(z.literal(true)),
  };

  function reportOn(work: CodeWork<Run>, language: Language, cell: Cell): Report[] {
    const own = draftIn(work, language);
    if (!own.run) return [];
    if (own.imported) return [{ done: false, score: 0, summary: 'Ungraded until it is run again.' }];
    const tally = grades.tally(own.run);
    const old = isEdited(own) ? EDITED : grades.staleness?.(own.run, language, cell);
    // The number stays, because some hosts record every one that they are sent, and a keystroke must not cost marks.
    if (old)
      return [
        { done: true, ungraded: true, score: tally.score, summary: `${old} Before that, ${tally.summary}` },
      ];
    return [{ done: true, ...tally }];
  }

  return {
    schema: z.strictObject({
      ...draft,
      python: z.optional(z.strictObject(draft)),
      solutionOpened: z.optional(z.enum(['before-pass', 'after-pass'])),
    }),
    initial: {},
    rules: () => 'code 3',
    formatOne: async () => (await import('../../../src/core/saved/format-1/code.ts')).code,
    carry: ({ source, python, solutionOpened }) => ({
      source,
      python: python && { source: python.source },
      solutionOpened,
    }),
    assess: (work, cell) =>
      highest(
        languages
          .flatMap((each) => reportOn(work, each, cell))
          .toSorted((left, right) => right.score - left.score),
        (each) => each,
      ),
    distrust: (work, arrived = work) =>
      languages.reduce((checked, each) => {
        const { run } = draftIn(work, each);
        return run && run === draftIn(arrived, each).run
          ? withDraft(checked, each, { imported: true })
          : checked;
      }, work),
    writing: (work) =>
      languages.flatMap((each) => {
        const answer = draftIn(work, each).source;
        return answer
          ? [{ question: `${grades.subject}, in ${LANGUAGE_NAMES[each]}`, answer, isCode: true }]
          : [];
      }),
  };
}
