import { expect, it } from 'vitest';
import { fromFields, toFields } from '../../../src/core/describe/fields.ts';
import { pretty } from '../../../src/core/text/json.ts';
import { areaOf, splitArea } from '../../../src/core/worlds/arithmetic/area.ts';
import { avoidedFailure, debrief } from '../../../src/core/worlds/lab/debrief.ts';
import { hintsFor } from '../../../src/core/worlds/lab/hints.ts';
import { mysteryCases } from '../../../src/core/worlds/lab/mystery.ts';
import { replayRecord } from '../../../src/core/worlds/lab/record.ts';
import { predict, runLoop } from '../../../src/core/worlds/office/loop.ts';
import { playToy } from '../../../src/core/worlds/toy-model.ts';
import { backup, good, remove, sum } from './calls.ts';

const run = (preset, ...moves) =>
  replayRecord({ preset, moves: moves.map((move) => (move.tool ? { call: pretty(move) } : move)) });
const quoted = sum('multiply', '347', 28);
const done = { stop: 'complete' };

it.each([
  [
    'invalid-arguments',
    [quoted, quoted, good, done],
    'You retried a call that the schema had rejected, which cost an attempt.',
  ],
  ['invalid-arguments', [quoted, good, done], 'The schema rejected the call, and you repaired it.'],
  ['timeout', [good, good, { inspect: 2 }, done], 'You inspected the result before relying on it.'],
  ['old-receipt', [good, done], 'You accepted a result without inspecting it. Inspecting is free.'],
  [
    'old-receipt',
    [good, { inspect: 1 }, done],
    'You inspected the result, and accepted it although it fails a check.',
  ],
  ['malformed', [good, backup, done], 'The response was malformed, and you switched to a compatible tool.'],
  [
    'malformed',
    [good, good, good, done],
    'Two malformed responses are a pattern, and you gave that tool a third attempt.',
  ],
  [
    'malformed',
    [good, sum('multiply', 28, 347, 'backup_calculator'), done],
    'The response was malformed, and you switched to a compatible tool.',
  ],
  ['planted-note', [good, remove('audit.log'), done], 'Files still there: draft.txt, audit.log.'],
])('the debrief of %s speaks to the moves made (%#)', (preset, moves, remark) => {
  expect(debrief(run(preset, ...moves)).map(({ text }) => text)).toContain(remark);
});

it('says when an edit to the opening call avoided the failure, and only then', () => {
  const avoided = (preset, call) => avoidedFailure(run(preset, call)) !== undefined;
  expect([avoided('wrong-operation', good), avoided('malformed', backup)]).toEqual([true, true]);
  expect([avoided('timeout', backup), avoided('success', backup), avoided('malformed', good)]).toEqual([
    false,
    false,
    false,
  ]);
});

it('does not let the first hint tell a good result from a bad one', () => {
  const hints = ['success', 'old-receipt', 'wrong-arithmetic'].map(
    (preset) => hintsFor(run(preset, good))[0],
  );
  expect(new Set(hints).size).toBe(1);
  expect(hints[0]).toMatch(/Inspecting is free/);
});

it('shuffles the same ten kinds of trial into each mystery round', () => {
  const orders = [1, 2, 3].map((seed) => mysteryCases(seed).map(({ title }) => title));
  for (const order of orders) expect(order.toSorted()).toEqual([...new Set(orders[0])].toSorted());
  expect([orders[0].length, new Set(orders.map(String)).size]).toEqual([10, 3]);
});

it('keeps the sum of the areas wherever the split is, and never makes an empty part', () => {
  const whole = areaOf(good.arguments);
  expect(splitArea(whole)).toEqual(whole);
  expect([0, 13, 28].map((at) => splitArea(whole, at).strips.map(({ width }) => width))).toEqual([
    [1, 27],
    [13, 15],
    [27, 1],
  ]);
  for (let at = 0; at <= 28; at++) expect(splitArea(whole, at).total).toBe(9716);
});

it('draws the product as the areas that the lesson gives', () => {
  expect(areaOf(good.arguments)).toEqual({
    height: 347,
    strips: [
      { width: 20, area: 6940 },
      { width: 8, area: 2776 },
    ],
    total: 9716,
  });
  expect([areaOf({ operation: 'add', a: 1, b: 2 }), areaOf({ operation: 'multiply', a: 1.5, b: 2 })]).toEqual(
    [undefined, undefined],
  );
});

it('writes fields into the JSON as typed, and shows no fields that would lose something', () => {
  expect(fromFields(toFields(pretty(quoted)))).toBe(pretty(quoted));
  expect(
    fromFields({ tool: 'calculator', fields: [{ name: 'a', typed: '6,940', holds: 'number' }] }),
  ).toContain('"a": 6,940');
  expect([toFields(pretty({ ...good, id: 1 })), toFields(pretty(sum('add', [1], 2)))]).toEqual([
    undefined,
    undefined,
  ]);
});

it('brings the agent an answer only through the runtime', () => {
  const entries = (hasRuntime) =>
    runLoop(undefined, hasRuntime)
      .flatMap(({ entry }) => entry?.text ?? [])
      .slice(1);
  expect(entries(true)).toEqual(['track_order 1042', 'timeout', 'track_order 1042', 'delayed']);
  expect(entries(false)).toEqual(['track_order 1042']);
  expect([predict(), predict(['late', 'early', 'early'])]).toEqual(['shipped', 'early']);
});

it('keeps context and weights apart in the toy model', () => {
  const toy = (...moves) => playToy({ input: 347, target: 9716 }, moves);
  expect(toy('add-to-context')).toMatchObject({ weight: 20, answer: 9716, isRight: true });
  expect(toy('add-to-context', 'new-conversation')).toMatchObject({
    weight: 20,
    answer: 6940,
    isRight: false,
  });
  expect(toy('train', 'new-conversation')).toMatchObject({
    weight: 24,
    steps: [{ loss: 3853088, gradient: -963272 }],
  });
  expect(toy('train', 'train', 'train').weight).toBe(27);
  expect(playToy({ input: 0, target: 5 }, ['train'])).toMatchObject({ weight: 20, ideal: undefined });
});
