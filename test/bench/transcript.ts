import { checkTranscript } from '../../src/transcript/index.ts';
import { longRun } from '../transcript/runs.ts';

/** The mean over the same number of calls at either size, so that both pay their share of garbage collection. */
function millisecondsFor(calls) {
  const text = longRun(calls);
  const repeats = 50_000 / calls;
  const start = performance.now();
  for (let repeat = 0; repeat < repeats; repeat += 1) {
    if (checkTranscript(text).calls.length !== calls) throw new Error('The transcript was misread.');
  }
  return (performance.now() - start) / repeats;
}

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

export default async () => {
  const rounds = Array.from({ length: 6 }, () => [millisecondsFor(1000), millisecondsFor(10_000)]).slice(1);
  const large = median(rounds.map(([, time]) => time));
  const ratio = large / median(rounds.map(([time]) => time));
  return [
    {
      measure: 'Checking 10,000 calls',
      value: Math.round(large),
      unit: 'ms',
      target: 'under 1,000',
      met: large < 1000,
    },
    {
      measure: 'Checking 10,000 calls against 1,000',
      value: Number(ratio.toFixed(1)),
      unit: 'times',
      target: 'at most 12',
      met: ratio <= 12,
    },
  ];
};
