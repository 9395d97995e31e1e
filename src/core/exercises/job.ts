// One press of Run, as it is sent to either engine.
import type { RunRecord } from '../controller/record.ts';
import type { Case } from './case.ts';
import { type CellScore, type Grading, gradeCell } from './cells/grade.ts';
import { recordController } from './controller.ts';
import type { Program, Source } from './program.ts';
import { gradeRuntime } from './runtime/grade.ts';

export type Job = {
  /** Loaded in this order, into one set of names. */
  readonly sources: readonly Source[];
  /** The function that is graded. */
  readonly name: string;
  readonly seed: number;
} & (
  | { readonly exercise: 'controller' }
  | { readonly exercise: 'runtime' }
  | { readonly exercise: 'cell'; readonly grading: Grading }
);

export interface Scores {
  readonly controller: Omit<RunRecord, 'code'>;
  readonly runtime: Case[];
  readonly cell: CellScore;
}

export function grade(program: Program, job: Job): Scores[keyof Scores] {
  switch (job.exercise) {
    case 'controller':
      return recordController(program, job.seed);
    case 'runtime':
      return gradeRuntime(program, job.seed);
    case 'cell':
      return gradeCell(program, job.grading, job.seed);
  }
}
