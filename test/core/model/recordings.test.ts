import { expect, test } from 'vitest';
import { OPENS_ON, recordings } from '../../../content/recordings/index.ts';
import { scenarios } from '../../../content/scenarios/index.ts';
import { readReport } from '../../../src/core/model/read-report.ts';
import { COURSE_TRIALS, dealTrials } from '../../../src/core/model/trials.ts';

// When this fails, record the model again: docs/models.md has the command.
test.each(recordings)('the recording of $report.model replays whole on today’s trials', ({ report }) => {
  const { runs, notes, summary } = readReport(JSON.stringify(report), scenarios);
  expect([notes, summary]).toEqual([[], { ...report.summary, notRun: 0 }]);
  const today = [...COURSE_TRIALS, ...scenarios.keys()].flatMap((set) =>
    dealTrials(set, report.seed, scenarios),
  );
  expect(runs.map(({ trial }) => trial).sort()).toEqual(today.map(({ id }) => id).sort());
  for (const { moves, replay } of runs) expect(replay.sitting.turns).toHaveLength(moves.length);
  expect(runs).toContainEqual(expect.objectContaining({ ...OPENS_ON, status: 'fail' }));
});
