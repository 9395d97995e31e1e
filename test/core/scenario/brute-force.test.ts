// SCENARIOS=3000 compares more than a usual run has time for.
import { expect, it } from 'vitest';
import { scenarios } from '../../../content/scenarios/index.ts';
import { checkScenario } from '../../../src/core/scenario/checker/check.ts';
import { readScenario } from '../../../src/core/scenario/file/read.ts';
import { bruteForce } from './brute-force.ts';
import { randomFile } from './random-files.ts';

const COUNT = Number(process.env.SCENARIOS ?? 150);

function compare(file) {
  const { cases, blindScore, problems, warnings } = checkScenario(file);
  const { ends, careful, lazy } = bruteForce(file);
  const says = (words) => [...problems, ...warnings].some((finding) => words.test(finding));
  const truth = {
    ends,
    lazy,
    takesAGuess: careful < ends.filter(Boolean).length,
    needsNoSkill: 5 * lazy >= 4 * ends.length,
    gaveUp: false,
  };
  const verdict = {
    ends: cases.map(({ way }) => way?.at(-1).slice('Stop: '.length).replace(' ', '-')),
    lazy: Math.round(blindScore * cases.length),
    takesAGuess: says(/^Passing .* takes a guess/),
    needsNoSkill: says(/checks nothing scores/),
    gaveUp: says(/gave up/),
  };
  expect(verdict, JSON.stringify(file)).toEqual(truth);
  if (ends.includes(undefined) || !ends.includes('complete'))
    expect(problems, JSON.stringify(file)).not.toEqual([]);
  return { ...truth, isHidden: says(/never shown/) };
}

it.each([...scenarios])('agrees with brute force on %s', { timeout: 60_000 }, (_, file) => {
  expect(compare(file).needsNoSkill).toBe(false);
});

it(`agrees with brute force on ${COUNT} random files`, { timeout: COUNT * 1000 }, () => {
  const truths = Array.from({ length: COUNT }, (_, seed) => {
    const { file, mistakes } = readScenario(randomFile(seed));
    expect(mistakes).toBeUndefined();
    return compare(file);
  });
  // The comparison says something only if each verdict came out both ways.
  expect(new Set(truths.flatMap(({ ends }) => ends)).size).toBe(4);
  for (const name of ['takesAGuess', 'needsNoSkill', 'isHidden'])
    expect(new Set(truths.map((truth) => truth[name])).size, name).toBe(2);
});
