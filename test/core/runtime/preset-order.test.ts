import { expect, it } from 'vitest';
import { presetAfter, presetNames } from '../../../src/core/worlds/lab/presets.ts';

it('leads through lesson 4’s three failures, and then through each of the others once', () => {
  const played = ['timeout'];
  while (played.length < presetNames.length) played.push(presetAfter(played.at(-1), played));
  expect(played.slice(0, 3)).toEqual(['timeout', 'malformed', 'invalid-arguments']);
  expect(played.toSorted()).toEqual(presetNames.toSorted());
});

it('goes round the list once all have been played', () => {
  expect(presetNames.map((name) => presetAfter(name, presetNames))).toEqual([
    ...presetNames.slice(1),
    presetNames[0],
  ]);
});
