// Running an exercise needs no view, so a widget and a gradebook go the same way to a score.

import type { Job, Scores } from '../../../src/core/exercises/job.ts';
import { type InEachLanguage, type Language, languages } from '../../../src/core/exercises/language.ts';
import { hash32 } from '../../../src/core/text/hash.ts';
import { type Asset, loadModule } from '../../../src/engines/assets.ts';
import type { Grader } from '../../../src/engines/grader.ts';
import type { Halt } from '../../../src/engines/halt.ts';
import type { Progress } from '../../../src/engines/python/download.ts';
import type { Cell } from '../../host/cell.ts';
import { type CodeWork, draftIn, withDraft } from './drafts.ts';

export interface Sitting {
  readonly cell: Cell;
  readonly language: Language;
  readonly source: string;
  readonly seed: number;
}

export interface Exercise<Run, Kind extends Job['exercise'] = Job['exercise']> {
  starter(cell: Cell): InEachLanguage;
  prepare(sitting: Sitting): Promise<{
    readonly job: Job & { readonly exercise: Kind };
    /** What is saved of the job's score, besides the hash of the code. */
    record(score: Scores[Kind]): Omit<Run, 'code'>;
  }>;
}

export interface Engines {
  readonly grader: Grader;
  readonly signal: AbortSignal;
  readonly onPython?: (progress: Progress) => void;
}

/** Its engines stay warm until it is closed. It rejects with words fit to show the reader. */
export async function openGrader(asset: Asset): Promise<Grader> {
  const loaded = await loadModule<typeof import('../../../src/engines/grader.ts')>(
    asset,
    'engines/grader.js',
  );
  return loaded.createGrader(asset);
}

export async function runExercise<Run>(
  exercise: Exercise<Run>,
  { cell, language, source }: Omit<Sitting, 'seed'>,
  { grader, signal, onPython }: Engines,
): Promise<{ readonly kind: 'run'; readonly run: Run } | Halt> {
  const code = hash32(source);
  // The same code always meets the same numbers, and no code can know its numbers beforehand.
  const { job, record } = await exercise.prepare({ cell, language, source, seed: cell.options.seed ?? code });
  const reply = await grader.grade(language, job, signal, onPython);
  return reply.kind === 'halt' ? reply : { kind: 'run', run: { ...record(reply.score), code } as Run };
}

export interface Regraded<Run> {
  /** With a new run for each language that had code or a run. `assess` gives its report. */
  readonly work: CodeWork<Run>;
  /** The languages in which the code was cut short, and so has no run and no score. */
  readonly halts: Partial<Record<Language, Halt>>;
}

/** Runs saved code again, whatever was saved about its runs. It rejects when an engine cannot be had. */
export async function regrade<Run>(
  exercise: Exercise<Run>,
  saved: CodeWork<Run>,
  cell: Cell,
  engines: Engines,
): Promise<Regraded<Run>> {
  let work = saved;
  const halts: Regraded<Run>['halts'] = {};
  for (const language of languages) {
    const { source, run } = draftIn(saved, language);
    if (source === undefined && !run) continue;
    const sitting = { cell, language, source: source ?? exercise.starter(cell)[language] };
    const outcome = await runExercise(exercise, sitting, engines);
    if (outcome.kind === 'halt') halts[language] = outcome;
    work = withDraft(work, language, {
      run: 'run' in outcome ? outcome.run : undefined,
      imported: undefined,
    });
  }
  return { work, halts };
}
