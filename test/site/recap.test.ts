import { expect, it } from 'vitest';
import { pack } from '../../src/core/saved/played.ts';
import { recapOf } from '../../src/site/finish/recap.ts';
import { review } from '../../src/site/work/review.ts';
import { definitions, outline } from './gradebook/course.ts';

const LAB = 'cell:failure-driven-recovery/lab';
const rules = definitions.get('controller-lab').rules({});
const call = { call: '{"tool":"calculator","arguments":{"operation":"multiply","a":347,"b":28}}' };
const stopped = [{ preset: 'timeout', moves: [call, call, { inspect: 2 }, { stop: 'complete' }] }];

const said = (entries) =>
  recapOf(review(new Map(Object.entries(entries)), outline, definitions), definitions).sentences;

it('says nothing of a reader who has done nothing', () => {
  expect(said({})).toEqual([]);
});

it('tells of a lesson that is only begun, and of practice after the round has been dealt', () => {
  for (const round of [undefined, { seed: 1, played: [[]] }])
    expect(said({ [LAB]: pack([{ rules, work: { stopped, round } }]) })).toEqual([
      'You played in lesson 4.',
      'You weighed the evidence in 1 case, and got 1 right.',
    ]);
});
