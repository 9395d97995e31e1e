// Instructors keep their files, and learners their rounds. Neither fixture may be edited.
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { failedChecks } from '../../../src/core/runtime/attempt.ts';
import { readScenario } from '../../../src/core/scenario/file/read.ts';
import { replayRound } from '../../../src/core/scenario/play/round.ts';
import { frozen } from './files.ts';

const { round, outcomes } = JSON.parse(
  readFileSync('test/core/scenario/fixtures/format-1-round.json', 'utf8'),
);

it('opens a file that uses every field of format 1', () => {
  expect(readScenario(frozen)).toEqual({ file: frozen });
});

it('replays a round saved on it to the same observations, checks and marks', () => {
  const cases = replayRound(frozen, round);
  expect(
    cases.map(({ title, state, mark }) => ({
      title,
      attempts: state.attempts.map((attempt) =>
        [attempt.observation.kind, ...failedChecks(attempt)].join(' '),
      ),
      passed: mark.passed,
    })),
  ).toEqual(outcomes);
});
