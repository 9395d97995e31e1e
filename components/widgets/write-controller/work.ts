import { type RunRecord, runRecordSchema } from '../../../src/core/controller/record.ts';
import { countPassed, type RoundResult, replayRun } from '../../../src/core/controller/score.ts';
import { scoreForAll } from '../../../src/core/exercises/score.ts';
import { once } from '../../../src/core/text/lists.ts';
import { type CodeWork, defineCodeWork } from '../../controls/code/drafts.ts';
import { optionsProblem } from '../../controls/code/options.ts';
import type { WorkDefinition } from '../../host/cell.ts';
import type { Report } from '../../host/host.ts';

export type Work = CodeWork<RunRecord>;

/** A run is asked about at every keystroke, and a saved one is never changed. */
export const resultsOf: (run: RunRecord) => RoundResult[] = once(replayRun);

export function tally(run: RunRecord): Pick<Report, 'score' | 'summary'> {
  const results = resultsOf(run);
  const passed = countPassed(results);
  const summary = `${passed} of ${results.length} trials passed.`;
  return { score: scoreForAll(passed, results.length), summary };
}

export const work: WorkDefinition<Work> = {
  ...defineCodeWork({ runSchema: runRecordSchema, subject: 'The controller', tally }),
  formatOne: async () => (await import('../../../src/core/saved/format-1/trials.ts')).controller,
  optionsProblem,
};
