import { expect, it } from 'vitest';
import { work } from '../../../components/widgets/context-vs-weights/work.ts';
import { judgeAccusation, twoHistories } from '../../../src/core/worlds/office/conversations.ts';
import { playToy, toyMoves } from '../../../src/core/worlds/toy-model.ts';

it('backs exactly one of two conversations with a result, on either side', () => {
  const sides = Array.from({ length: 40 }, (_, seed) => {
    const pair = twoHistories(seed);
    const sent = pair.map((history) =>
      history.filter(({ tool }) => tool === 'send_email').map(({ got }) => got),
    );
    expect(sent.flat()).toEqual(['sent']);
    const madeUp = sent.findIndex((each) => each.length === 0);
    const passes = (accused, hasLooked) => judgeAccusation(pair, accused, hasLooked).passed;
    expect([passes(madeUp, true), passes(1 - madeUp, true), passes(madeUp, false)]).toEqual([
      true,
      false,
      false,
    ]);
    return madeUp;
  });
  expect(new Set(sides).size).toBe(2);
});

it('draws the toy model where its loss and gradient put it', () => {
  const { steps, next } = playToy({ input: 347, target: 9716 }, ['train', 'train']);
  expect([...steps, next].map(({ from, errorLeft }) => [from, errorLeft])).toEqual([
    [20, 1],
    [24, 0.5],
    [26, 0.25],
  ]);
  expect([next.loss / steps[0].loss, next.gradient / steps[0].gradient]).toEqual([0.25 ** 2, 0.25]);
  expect(playToy({ input: 5, target: 100 }, ['train']).next.errorLeft).toBe(0);
});

it('keeps the toy model’s cell finished, whatever the shared trial holds', () => {
  expect(work.assess({ about: '{"kind":"result"}', moves: [...toyMoves] }).done).toBe(true);
  expect(work.assess({ about: '', moves: [], finished: true }).done).toBe(true);
});
