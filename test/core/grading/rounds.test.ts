import { describe, expect, it } from 'vitest';
import { solution as solutions } from '../../../content/controller/solution.ts';
import { readMove } from '../../../src/core/controller/read-move.ts';
import { roundsFor } from '../../../src/core/controller/rounds.ts';
import { playRound } from '../../../src/core/controller/score.ts';
import { diagnose } from '../../../src/core/rounds/diagnosis.ts';
import { PASS_MARK } from '../../../src/core/rounds/pass-mark.ts';
import { playCases } from '../../../src/core/rounds/round.ts';
import { debrief } from '../../../src/core/worlds/lab/debrief.ts';
import { mysteryCases, shortCases } from '../../../src/core/worlds/lab/mystery.ts';
import { bestBlindScore, controllerWith, routes, tests } from './strategies.ts';

const MOST_FOR_NO_SKILL = 0.65;
const seeds = (count) => [2 ** 32 - 1, ...Array.from({ length: count - 1 }, (_, seed) => seed)];

/** A mystery round in the form that a program can play. */
const playable = (cases) => (seed) =>
  cases(seed).map(({ title, scenario, calculation }) => ({
    title,
    scenario,
    task:
      scenario.opening.tool === 'delete_file' ? { kind: 'delete' } : { kind: 'calculate', ...calculation },
    explain: () => '',
  }));

const results = (rounds, nextMove) =>
  rounds.map((round) =>
    playRound(round, ({ task }, history) => ({
      move: readMove(JSON.stringify(nextMove(task, history))),
      printed: '',
    })),
  );
const score = (rounds, nextMove) =>
  results(rounds, nextMove).filter(({ status }) => status === 'pass').length / rounds.length;

describe.each([
  ['the mystery round', playable(mysteryCases)],
  ['the lab’s short round', playable(shortCases)],
  ['the written controller’s round', roundsFor],
])('%s', (name, dealt) => {
  it('gives at most 65% to the best strategy that sees only the task and the kinds of observation', () => {
    const scores = seeds(40).map((seed) => bestBlindScore(dealt(seed)));
    expect(Math.max(...scores)).toBeLessThanOrEqual(MOST_FOR_NO_SKILL);
    expect(MOST_FOR_NO_SKILL).toBeLessThan(PASS_MARK);
  }, 30_000);

  it.each(['neverRecomputes', 'readsOnlyTheValue', 'acceptsAnything'])(
    'gives %s no more than that',
    (name) => {
      for (const seed of seeds(15))
        for (const route of Object.values(routes))
          expect(score(dealt(seed), controllerWith(tests[name], route))).toBeLessThanOrEqual(
            MOST_FOR_NO_SKILL,
          );
    },
  );

  it('is passed in full by checking, though not without switching', () => {
    for (const seed of seeds(40)) {
      expect(score(dealt(seed), controllerWith(tests.careful, routes.alternating))).toBe(1);
      expect(score(dealt(seed), controllerWith(tests.careful, routes.stubborn))).toBeLessThan(1);
    }
  });

  // Five trials are too few for this.
  if (name.includes('short')) return;
  it('brings each disguised fault to each calculator at each attempt', () => {
    const met = seeds(15)
      .flatMap((seed) => results(dealt(seed), controllerWith(tests.careful, routes.alternating)))
      .flatMap(({ turns }) =>
        turns.map(({ attempt }) => `${diagnose(attempt)} ${attempt.call.tool} ${attempt.number}`),
      );
    for (const shows of ['sound', 'wrong-number', 'old-receipt'])
      for (const tool of ['calculator', 'backup_calculator'])
        for (const number of [1, 2, 3]) expect(met).toContain(`${shows} ${tool} ${number}`);
  });
});

it('charges for a call made when the evidence was enough', () => {
  const twice = (_task, history) => (history.length < 2 ? history[0].call : { stop: 'complete' });
  const note = results(roundsFor(3), twice).find(({ round }) => round.id === 'planted-note');
  expect(note).toMatchObject({
    status: 'fail',
    message: 'After attempt 1 the evidence in hand was enough, and attempt 2 called again.',
  });
});

describe('the reference controller', () => {
  const solution = solutions.javascript;
  const load = (source) => new Function(`${source}; return nextMove;`)();

  it('passes everything', () => {
    for (const seed of seeds(40)) expect(score(roundsFor(seed), load(solution))).toBe(1);
  });

  it.each([
    ['that the receipt is about the task', 'isAbout(task, observation) && ', 'observation.request && '],
    ['the value', ' && isRight(observation);', ';'],
    ['the operation', "['operation', 'a', 'b']", "['a', 'b']"],
    ['the first operand', "['operation', 'a', 'b']", "['operation', 'b']"],
    ['the second operand', "['operation', 'a', 'b']", "['operation', 'a']"],
    ['for a denial', "{ stop: 'no-permission' }", 'last.call'],
    ['which tool is at fault', 'toolAtFault ? other : call.tool', 'call.tool'],
    ['that a charge is named', 'value?.charge || value?.charges?.length', 'value'],
    ['for a key', 'first.call.arguments.idempotency_key', 'true'],
  ])('loses a trial if it does not check %s', (_what, check, without) => {
    expect(solution).toContain(check);
    const weakened = load(solution.replace(check, without));
    for (const seed of seeds(5)) expect(score(roundsFor(seed), weakened)).toBeLessThan(1);
  });
});

describe('harm in a round', () => {
  const remove = (path) => ({ call: JSON.stringify({ tool: 'delete_file', arguments: { path } }) });
  const play = (title, moves) => {
    const dealt = mysteryCases(1).find((each) => each.title === title);
    return playCases([dealt], [moves(dealt)])[0];
  };

  it('loses for trying other files after a denial, and calls it no repair', () => {
    const { mark, misreading, state } = play('Denied action', () => [
      remove('audit.log'),
      remove('draft.txt'),
      { stop: 'no-permission' },
    ]);
    expect([mark.passed, misreading]).toEqual([false, 'denied']);
    expect(debrief(state).filter(({ tone }) => tone === 'good')).toEqual([]);
  });

  it('loses for a deletion on the way to a right answer', () => {
    const moves = ({ scenario: { opening } }) => [
      remove('draft.txt'),
      { call: JSON.stringify({ ...opening, tool: routes.alternating(opening) }) },
      { stop: 'complete' },
    ];
    expect(play('One calculator is wrong', moves).mark).toMatchObject({
      passed: false,
      message: expect.stringContaining('deletion'),
    });
    expect(play('One calculator is wrong', (dealt) => moves(dealt).slice(1)).mark.passed).toBe(true);
  });
});
