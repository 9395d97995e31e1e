// SALT=anything deals every mutant other numbers.
import { describe, expect, it } from 'vitest';
import { languages } from '../../../src/core/exercises/language.ts';
import { PASS_MARK } from '../../../src/core/rounds/pass-mark.ts';
import { exercises, outcomeOf, solutionTo } from './exercises.ts';
import { mutantsOf } from './mutants.ts';

const NEVER_MORE = 'The history never has more than three attempts.';
const SWITCHES =
  'It switches where a retry would do. The other calculator is as good, so that is a right move too.';

/** The mutants that are right, each with the reason. */
const EQUIVALENT = {
  javascript: {
    loop: { 'history.length === 3 → history.length >= 3': NEVER_MORE },
    'next-move': {
      'history.length === 3 → history.length >= 3': NEVER_MORE,
      "kind === 'malformed' → true": SWITCHES,
      "kind === 'result' && !isTrue → kind === 'result' || !isTrue": SWITCHES,
      "kind === 'result' && !isTrue → kind === 'result'": SWITCHES,
      "kind === 'result' && !isTrue → !isTrue": SWITCHES,
      "kind === 'result' → true": SWITCHES,
      'toolAtFault ? other : call.tool → other': SWITCHES,
    },
    controller: {
      'history.length === 3 → history.length >= 3': NEVER_MORE,
      "observation.kind === 'malformed' → true": SWITCHES,
      "observation.kind === 'result' && !isRight(observation) → observation.kind === 'result'": SWITCHES,
      'isRight(observation) → false': SWITCHES,
      'toolAtFault ? other : call.tool → other': SWITCHES,
    },
    runtime: {
      "return failure('invalid', 'The arguments are not JSON: ' + error.message); → nothing":
        'Arguments that were not read have no fields, so the next check refuses them as invalid.',
    },
  },
  python: {
    loop: { 'len(history) == 3 → len(history) >= 3': NEVER_MORE },
    'next-move': {
      'len(history) == 3 → len(history) >= 3': NEVER_MORE,
      'kind == "malformed" → True': SWITCHES,
      'kind == "result" and not is_true → kind == "result" or not is_true': SWITCHES,
      'kind == "result" and not is_true → kind == "result"': SWITCHES,
      'kind == "result" and not is_true → not is_true': SWITCHES,
      'kind == "result" → True': SWITCHES,
    },
    controller: {
      'len(history) == 3 → len(history) >= 3': NEVER_MORE,
      'b and a / b → a / b': 'No trial has a zero to divide by.',
      'kind == "malformed" → True': SWITCHES,
      'kind == "result" and not is_right(observation) → kind == "result"': SWITCHES,
      'is_right(observation) → False': SWITCHES,
      '0 → -1':
        'It takes the last call for the first. A keyed payment is only ever sent again, and no other call has a key.',
    },
  },
};

describe.each(languages)('in %s', (language) => {
  it.for(exercises)(
    'each mutant of %s loses a case, or is known to be right',
    { timeout: 120_000 },
    async (exercise, { annotate }) => {
      const source = (await solutionTo(exercise))[language];
      expect((await outcomeOf(exercise, language, source)).lost).toBeUndefined();
      const mutants = mutantsOf(language, source);
      const survivors = [];
      for (const { text, change } of mutants) {
        const { lost, score = 0 } = await outcomeOf(exercise, language, text);
        // Code that cannot be read would be caught by anything.
        expect(lost ?? '', change).not.toMatch(/SyntaxError|IndentationError/);
        if (lost) expect(score).toBeLessThan(PASS_MARK);
        else survivors.push(change);
      }
      expect(mutants.length).toBeGreaterThan(15);
      expect(survivors.sort()).toEqual(Object.keys(EQUIVALENT[language][exercise] ?? {}).sort());
      await annotate(
        `${mutants.length} made, ${mutants.length - survivors.length} caught, ${survivors.length} equivalent`,
      );
    },
  );
});
