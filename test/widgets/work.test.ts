import { expect, it } from 'vitest';
import { createHost } from '../../components/host/host.ts';
import { work as lab } from '../../components/widgets/controller-lab/work.ts';
import { work as debugging } from '../../components/widgets/debug-loop/work.ts';
import { good } from '../core/runtime/calls.ts';

it('gives no credit for a trial of another preset or task than the one now set', () => {
  const record = {
    preset: 'success',
    moves: [{ call: JSON.stringify(good) }, { inspect: 1 }, { stop: 'complete' }],
  };
  const host = createHost();
  host.write('trial:lab', record);
  const scoreWith = (options) => lab.assess({ stopped: [record] }, { host, id: 'lab', options })?.score;
  expect(
    [{}, { preset: 'success' }, { preset: 'timeout' }, { preset: 'success', a: 12 }].map(scoreWith),
  ).toEqual([0, 1, undefined, undefined]);
});

it('counts a written plan as progress, and not as a grade', () => {
  const plan = { action: 'a', evidence: 'b', recovery: 'c' };
  expect(debugging.assess({ ...debugging.initial, plan, answerIsOpen: true })).toMatchObject({
    done: true,
    ungraded: true,
  });
});
