import { expect, it } from 'vitest';
import { createTrial } from '../../../src/core/index.ts';

it.each([
  ['timeout', /must be an object, such as \{ preset: 'timeout' \}, but .*"timeout" came/],
  [7, /must be an object/],
  [['timeout'], /must be an object/],
  [{ prest: 'timeout' }, /no option called "prest". Did you mean "preset"/],
  [{ Preset: 'timeout' }, /Did you mean "preset"/],
  [{ seeds: 1 }, /Did you mean "seed"/],
  [{ taks: {} }, /Did you mean "task"/],
  [{ a: 2, b: 3 }, /"a" belongs inside the task/],
  [{ preset: 'timeout', operation: 'add' }, /"operation" belongs inside the task/],
])('refuses the options %j', (options, why) => {
  expect(() => createTrial(options)).toThrow(RangeError);
  expect(() => createTrial(options)).toThrow(why);
});

it('ignores other unknown keys', () => {
  const own = {
    id: 1,
    test: true,
    tags: [],
    reset: true,
    moves: [],
    theme: 'dark',
    seed: undefined,
    speed: 2,
    a: undefined,
  };
  expect([own, null].map((options) => createTrial(options).task)).toEqual(
    Array(2).fill('Work out 347 × 28.'),
  );
});
