import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { createTrial, presetNames } from '../../../src/core/index.ts';
import { play, replay } from '../../../src/core/runtime/moves.ts';
import { begin, stopReasons } from '../../../src/core/runtime/state.ts';
import { operations } from '../../../src/core/worlds/arithmetic/calculation.ts';
import { debrief } from '../../../src/core/worlds/lab/debrief.ts';
import { labScenario, optionsProblem } from '../../../src/core/worlds/lab/scenario.ts';
import { backup, failing, good, remove, sum } from './calls.ts';

const check = (property, numRuns = 300) => fc.assert(property, { seed: 347, numRuns });

const operation = fc.constantFrom(...operations);
const tool = fc.constantFrom('calculator', 'backup_calculator');
const text = JSON.stringify(good);
const anyCall = fc.oneof(
  fc.constantFrom(good, backup, remove('draft.txt'), remove('audit.log')).map((call) => JSON.stringify(call)),
  fc
    .tuple(operation, fc.oneof(fc.integer(), fc.jsonValue()), fc.integer(), tool)
    .map((parts) => JSON.stringify(sum(...parts))),
  fc
    .tuple(fc.nat(text.length), fc.string({ unit: 'binary', maxLength: 3 }))
    .map(([at, noise]) => text.slice(0, at) + noise + text.slice(at + 1)),
);
const moves = fc.array(
  fc.oneof(
    { arbitrary: fc.record({ call: anyCall }), weight: 6 },
    fc.record({ inspect: fc.nat(4) }),
    fc.record({ stop: fc.constantFrom(...stopReasons) }),
  ),
  { maxLength: 8 },
);
const options = fc.record({
  preset: fc.constantFrom(...presetNames),
  seed: fc.option(fc.nat(), { nil: undefined, freq: 2 }),
});

it('never passes three attempts, and never changes earlier history', () => {
  check(
    fc.property(options, moves, (chosen, list) => {
      let state = begin(labScenario(chosen));
      for (const move of list) {
        const before = structuredClone(state.attempts);
        state = play(state, move);
        expect(state.attempts.length).toBeLessThanOrEqual(3);
        expect(state.attempts.slice(0, before.length)).toEqual(before);
      }
      expect(debrief(state).every(({ text: remark }) => remark.endsWith('.'))).toBe(true);
    }),
  );
});

it('runs a tool exactly when both gates pass', () => {
  check(
    fc.property(moves, (list) => {
      const scenario = labScenario({});
      let runs = 0;
      const counted = (real) => ({
        ...real,
        run(...given) {
          runs++;
          return real.run(...given);
        },
      });
      const { attempts, world } = replay({ ...scenario, tools: scenario.tools.map(counted) }, list);
      expect(runs).toBe(
        attempts.filter(({ checks }) => checks.permission === 'pass' && checks.schema === 'pass').length,
      );
      expect(world).toEqual(scenario.world);
    }),
  );
});

it('replays any history from the text of its attempts, and never throws', () => {
  const anything = fc.anything({
    withBigInt: true,
    withDate: true,
    withMap: true,
    withSparseArray: true,
    withNullPrototype: true,
  });
  const input = fc.oneof(
    anyCall,
    anything,
    anything.map((a) => sum('add', a, 1)),
  );
  check(
    fc.property(options, fc.array(input, { maxLength: 4 }), (chosen, inputs) => {
      const [first, second] = [createTrial(chosen), createTrial(chosen)];
      for (const each of inputs) first.call(each);
      for (const attempt of first.attempts) second.call(attempt.text);
      expect(second.attempts).toEqual(first.attempts);
      expect(second.stop('complete')).toEqual(first.stop('complete'));
    }),
  );
});

it('does not let a caller rewrite the history', () => {
  const trial = createTrial({ preset: 'wrong-operation' });
  const attempt = trial.call(trial.opening);
  expect(() => Object.assign(attempt.checks, { task: 'pass' })).toThrow(TypeError);
  expect(() => trial.attempts.pop()).toThrow(TypeError);
});

it('agrees with BigInt arithmetic on both calculators, or names the limit', () => {
  const whole = fc.oneof(fc.maxSafeInteger(), fc.integer(), fc.integer({ min: -999, max: 999 }));
  check(
    fc.property(operation, whole, whole, tool, (name, a, b, which) => {
      fc.pre(name !== 'divide' || b !== 0);
      const { observation, checks } = createTrial().call(sum(name, a, b, which));
      const [left, right] = [BigInt(a), BigInt(b)];
      if (name === 'divide' && left % right !== 0n) {
        expect(Math.abs(observation.value / (a / b) - 1)).toBeLessThan(1e-14);
      } else {
        const exact = {
          add: () => left + right,
          subtract: () => left - right,
          multiply: () => left * right,
          divide: () => left / right,
        }[name]();
        if (!Number.isSafeInteger(Number(exact))) return void expect(observation.message).toMatch(/limit/);
        expect([BigInt(observation.value), observation.rounded]).toEqual([exact, undefined]);
      }
      expect(checks.arithmetic).toBe('pass');
    }),
    1000,
  );
});

it('gives every preset its own failure, whatever the task', () => {
  const operand = fc.oneof(
    fc.integer({ min: -3, max: 3 }),
    fc.maxSafeInteger(),
    fc.double({ min: -1e6, max: 1e6, noNaN: true }),
  );
  const expected = {
    success: [],
    'wrong-operation': ['task'],
    'old-receipt': ['provenance', 'task'],
    'wrong-arithmetic': ['arithmetic'],
    malformed: ['format'],
  };
  check(
    fc.property(fc.record({ operation, a: operand, b: operand }), (task) => {
      fc.pre(!optionsProblem({ task }));
      for (const [preset, failed] of Object.entries(expected)) {
        const trial = createTrial({ preset, task });
        expect(failing(trial.call(trial.opening)), preset).toEqual(failed);
      }
      const values = ['calculator', 'backup_calculator'].map(
        (name) => createTrial().call({ tool: name, arguments: task }).observation.value,
      );
      expect(values[0]).toBe(values[1]);
    }),
  );
});
