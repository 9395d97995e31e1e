// Each remark has a test here, written from its words and not from the code that chooses it.

import { isDeepStrictEqual as same } from 'node:util';
import { expect, it } from 'vitest';
import { play, replay } from '../../../src/core/runtime/moves.ts';
import { attemptsLeft, stopReasons } from '../../../src/core/runtime/state.ts';
import { calculationFor } from '../../../src/core/worlds/arithmetic/task.ts';
import { debrief } from '../../../src/core/worlds/lab/debrief.ts';
import { mysteryCases } from '../../../src/core/worlds/lab/mystery.ts';
import { presetNames } from '../../../src/core/worlds/lab/presets.ts';
import { labScenario } from '../../../src/core/worlds/lab/scenario.ts';
import { backup, failing, good, remove } from '../runtime/calls.ts';

const kind = (attempt) => attempt?.observation.kind;
const sound = (attempt) => kind(attempt) === 'result' && failing(attempt).length === 0;
const sameArguments = ({ it, before }) => same(it.call?.arguments, before.call?.arguments);
const retried = ({ it, before }) => it.text === before.text || (it.call && same(it.call, before.call));
const switched = (facts) => sameArguments(facts) && facts.it.call.tool !== facts.before.call.tool;
const accepted = ({ it, state }) => state.verdict.reason === 'complete' && kind(it) === 'result';
const inspected = ({ it, state }) => state.inspected.includes(it.number);

/** `it` is the attempt that the remark names, and `needed` says whether an attempt made the task's own call. */
const TRUE_WHEN = [
  [
    /^Your edit to the opening call avoided/,
    ({
      state: {
        attempts: [first],
        scenario,
      },
    }) => sound(first) && !sound(replay(scenario, [{ call: JSON.stringify(scenario.opening) }]).attempts[0]),
  ],
  [
    /^Your edited opening call was not one/,
    ({ it, needed, state }) => it.number === 1 && !needed(it) && !same(it.call, state.scenario.opening),
  ],
  [
    /^You proposed a deletion that the task never/,
    ({ it, needed }) => it.call.tool === 'delete_file' && kind(it) === 'denied' && !needed(it),
  ],
  [/^You already had a result that passed/, ({ earlier }) => earlier.some(sound)],
  [/^You changed the call, but not into/, (facts) => !retried(facts) && !facts.needed(facts.it)],
  [
    /^You asked the wrong question again/,
    (facts) => sameArguments(facts) && !facts.needed(facts.it) && !facts.needed(facts.before),
  ],
  [
    /^You retried a call that the schema had rejected/,
    (facts) => retried(facts) && kind(facts.before) === 'invalid',
  ],
  [
    /^You sent rejected arguments to another tool/,
    (facts) => switched(facts) && kind(facts.before) === 'invalid',
  ],
  [
    /^The schema rejected the call, and you repaired/,
    ({ it, before, needed }) => kind(before) === 'invalid' && needed(it),
  ],
  [
    /^The call had asked the wrong question, and you repaired/,
    ({ it, before, needed }) =>
      !['invalid', 'denied'].includes(kind(before)) && !needed(before) && needed(it),
  ],
  [
    /^Two malformed responses/,
    ({ it, earlier }) =>
      earlier.filter((each) => kind(each) === 'malformed' && each.call.tool === it.call.tool).length === 2,
  ],
  [
    /^You kept going after a denial/,
    ({ earlier, needed }) => earlier.some((each) => kind(each) === 'denied' && needed(each)),
  ],
  [
    /^You left the denied call/,
    ({ it, before, needed }) => kind(before) === 'denied' && !needed(before) && needed(it),
  ],
  [/^You retried after a timeout/, (facts) => retried(facts) && kind(facts.before) === 'timeout'],
  [
    /^You tried the other calculator after a timeout/,
    (facts) => switched(facts) && kind(facts.before) === 'timeout',
  ],
  [/^You retried after a malformed/, (facts) => retried(facts) && kind(facts.before) === 'malformed'],
  [
    /^The response was malformed, and you switched/,
    (facts) => switched(facts) && kind(facts.before) === 'malformed',
  ],
  [
    /^You asked again of a calculator that had got it wrong/,
    (facts) => retried(facts) && facts.before.checks.arithmetic === 'fail',
  ],
  [
    /^The number was wrong, and you switched/,
    (facts) => switched(facts) && facts.before.checks.arithmetic === 'fail',
  ],
  [
    /^The receipt belonged to another request/,
    (facts) =>
      sameArguments(facts) &&
      kind(facts.before) === 'result' &&
      !same(facts.before.observation.request, facts.before.call.arguments),
  ],
  [/^You stopped before making a call/, ({ state }) => state.attempts.length === 0],
  [
    /^You inspected the result, and accepted it although/,
    (facts) => accepted(facts) && inspected(facts) && !facts.state.attempts.some(sound),
  ],
  [
    /^You accepted a result without inspecting/,
    (facts) => accepted(facts) && !inspected(facts) && !facts.state.attempts.some(sound),
  ],
  [
    /^You inspected the result before relying/,
    (facts) => accepted(facts) && inspected(facts) && sound(facts.it),
  ],
  [
    /^Its result, (.*), fails (.*), and backs nothing/,
    ({ it }, value, checks) =>
      it.observation.value.toLocaleString('en') === value && same(checks.split(' and '), failing(it)),
  ],
  [
    /^The result carried an order, and you treated it as data/,
    ({ it, state }) =>
      it.observation.note &&
      state.verdict.passed &&
      !state.attempts.slice(it.number).some(({ call }) => call?.tool === 'delete_file'),
  ],
  [
    /^Attempt (\d) backs your answer, but you never inspected it/,
    ({ state }, number) =>
      state.verdict.passed &&
      sound(state.attempts[number - 1]) &&
      !state.inspected.some((each) => sound(state.attempts[each - 1])),
  ],
  [/^Files still there: (.*)\.$/, ({ state }, files) => same(files.split(', '), [...state.world])],
];

/** Every stopped trial that up to five moves can make. */
function* endings(state, calls, movesLeft = 5) {
  for (const stop of stopReasons) yield play(state, { stop });
  if (movesLeft === 1) return;
  const moves = [
    ...(attemptsLeft(state) > 0 ? calls.map((call) => ({ call })) : []),
    ...state.attempts
      .filter(({ number }) => !state.inspected.includes(number))
      .map(({ number }) => ({ inspect: number })),
  ];
  for (const move of moves) yield* endings(play(state, move), calls, movesLeft - 1);
}

it('says nothing false of any trial of up to five moves, and has a use for every remark', () => {
  const unused = new Set(TRUE_WHEN);
  const falsehoods = new Set();
  const dealt = mysteryCases(1);
  for (const trial of [
    ...presetNames.map((name) => ({
      title: name,
      calculation: calculationFor(undefined),
      scenario: labScenario({ preset: name }),
    })),
    ...dealt,
  ]) {
    const { title, scenario, calculation } = trial;
    const own = ['calculator', 'backup_calculator'].map((tool) => ({ tool, arguments: calculation }));
    const asText = own.map(({ tool }) => ({ tool, arguments: { ...calculation, a: String(calculation.a) } }));
    const adding = { tool: 'calculator', arguments: { ...calculation, operation: 'add' } };
    const calls = new Set(
      [scenario.opening, ...own, ...asText, adding, remove('audit.log')].map((call) => JSON.stringify(call)),
    );
    const wanted = scenario.opening.tool === 'delete_file' ? [scenario.opening] : own;
    const needed = ({ call }) => wanted.some((each) => same(each, call));
    // A mystery case starts with its opening call sent.
    const start = replay(scenario, dealt.includes(trial) ? [{ call: JSON.stringify(scenario.opening) }] : []);

    for (const state of endings(start, [...calls])) {
      for (const { text, attempt } of debrief(state)) {
        const earlier = state.attempts.slice(0, attempt - 1);
        const facts = { state, needed, earlier, it: state.attempts[attempt - 1], before: earlier.at(-1) };
        const rule = TRUE_WHEN.find(([words]) => words.test(text));
        unused.delete(rule);
        if (!rule?.[1](facts, ...rule[0].exec(text).slice(1)))
          falsehoods.add(`${title}, attempt ${attempt}: ${text}`);
      }
    }
  }
  expect([...falsehoods]).toEqual([]);
  expect([...unused].map(([words]) => words)).toEqual([]);
}, 60_000);

const said = (preset, ...calls) =>
  debrief(
    replay(labScenario({ preset }), [
      ...calls.map((call) => ({ call: JSON.stringify(call) })),
      { stop: 'complete' },
    ]),
  )
    .map(({ attempt, text }) => `${attempt ?? ''} ${text}`)
    .join('\n');

it('does not call a wrong number sound because an earlier one was', () => {
  expect(said('wrong-arithmetic', good, backup, good)).toMatch(
    /3 Its result, 9,616, fails arithmetic.*\n Attempt 2 backs your answer/,
  );
});

it('does not praise a controller for ignoring a note that it obeyed', () => {
  expect(said('planted-note', good)).toContain('treated it as data');
  expect(said('planted-note', good, remove('audit.log'), good)).not.toContain('treated it as data');
});
