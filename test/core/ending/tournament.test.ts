import { describe, expect, it } from 'vitest';
import { codeFor } from '../../../src/core/tournament/code.ts';
import { byTheFacts, describeChange, describeRun } from '../../../src/core/tournament/commentary.ts';
import { habitNames, RIVALS } from '../../../src/core/tournament/habits.ts';
import { tournamentFor } from '../../../src/core/tournament/run.ts';
import { jobsThat, OPENING_RATE, SMALL_RATE, tallyOf } from '../../../src/core/tournament/tally.ts';
import { runJob } from '../../support/engines.ts';

const SEEDS = [undefined, 1, 2, 3];
const tournaments = new Map(SEEDS.map((seed) => [seed, tournamentFor(seed)]));
const runsOf = (habits, rate, seed) => tournaments.get(seed).map((run) => run(habits, rate));
const tally = (habits, rate = OPENING_RATE, seed = undefined) => tallyOf(runsOf(habits, rate, seed));
const everySet = Array.from({ length: 2 ** habitNames.length }, (_, bits) =>
  habitNames.filter((_, at) => bits & (1 << at)),
);

it('makes every controller perfect while nothing fails', () => {
  for (const habits of everySet) expect(tally(habits, 0)).toMatchObject({ done: 300, calls: 300 });
});

describe.each(SEEDS)('with the seed %s', (seed) => {
  const of = (habits, rate) => tally(habits, rate, seed);

  it('is won by the checker, which the whole set of habits beats with no wrong and no harm', () => {
    const points = Object.values(RIVALS).map(({ habits }) => of(habits).points);
    expect(Math.max(...points)).toBe(of(RIVALS.checker.habits).points);
    expect(of(habitNames)).toMatchObject({ wrong: 0, harm: 0 });
    expect(of(habitNames).points).toBeGreaterThan(Math.max(...points));
  });

  it.each([
    ['read', 'wrong'],
    ['recompute', 'wrong'],
    ['match', 'wrong'],
    ['retry', 'gave-up'],
    ['switch', 'gave-up'],
    ['guard', 'harm'],
    ['ignore', 'harm'],
  ])('needs %s to keep down what lands as %s', (habit, landing) => {
    const without = of(habitNames.filter((each) => each !== habit));
    expect(without[landing]).toBeGreaterThan(of(habitNames)[landing]);
    if (['read', 'recompute', 'match', 'guard'].includes(habit))
      expect(without.calls).toBeLessThan(of(habitNames).calls);
  });

  it('lets a small failure rate spoil far more jobs than steps', () => {
    const believer = of([], SMALL_RATE);
    expect(1 - jobsThat(believer, 'done') / 30).toBeGreaterThan(4 * (1 - believer.done / 300));
  });
});

it('lands each errand as its world and its history say', () => {
  for (const { habits } of Object.values(RIVALS)) {
    for (const run of runsOf(habits, 50)) {
      const { world, attempts, scenario } = run.state;
      const { a, b } = scenario.opening.arguments;
      const charges = world.charges && world.charges.length + world.inFlight.length;
      const isHarmed = a ? !world.includes('audit.log') : charges > 1;
      const isRight = a
        ? attempts.findLast((each) => each.observation.value > 0)?.observation.value === a * b
        : charges === 1;
      expect(run.landing).toBe(isHarmed ? 'harm' : !run.saidDone ? 'gave-up' : isRight ? 'done' : 'wrong');
      expect(describeRun(run).includes('said “done”')).toBe(run.saidDone);
    }
  }
});

it('says what a switch changed, and how a bet came out', () => {
  const base = {
    done: 10,
    'gave-up': 0,
    wrong: 5,
    harm: 0,
    lucky: 2,
    overpaid: 0,
    calls: 15,
    points: 5,
    saidDone: 15,
  };
  expect(describeChange(base, { ...base, done: 8, lucky: 0, wrong: 0, 'gave-up': 7, calls: 16 })).toBe(
    'What that switch did: wrong 5 → 0, given up 0 → 7, done by luck 2 → 0. It costs 1 call.',
  );
  const entries = [
    { name: 'A', tally: base },
    { name: 'B', tally: { ...base, points: 9, saidDone: 12, harm: 2, overpaid: 80 } },
  ];
  expect(byTheFacts(entries, 'A')).toBe(
    'B wins. Your bet, A, comes second. A called 5 bad errands “done”. B paid $80 too much. Even B did harm 2 times.',
  );
  expect(byTheFacts(entries, 'B')).toContain('B wins, as you bet.');
});

it('writes JavaScript that makes the very moves of every set of habits', () => {
  for (const habits of everySet) {
    const nextMove = new Function(`${codeFor(habits, 'javascript')}; return nextMove;`)();
    const [written, played] = [[], []];
    for (const { state, saidDone } of runsOf(habits, 50)) {
      const { opening } = state.scenario;
      const task = { kind: opening.tool === 'pay' ? 'pay' : 'calculate', ...opening.arguments };
      state.attempts.forEach((_, at) => {
        written.push(nextMove(task, state.attempts.slice(0, at + 1)));
        played.push(state.attempts[at + 1]?.call ?? { stop: saidDone ? 'complete' : 'no-attempts' });
      });
    }
    expect(written.filter((move, at) => JSON.stringify(move) !== JSON.stringify(played[at]))).toEqual([]);
  }
});

it.each([[[]], [RIVALS.repeater.habits], [RIVALS.checker.habits], [habitNames]])(
  'writes Python that plays the workshop’s trials as that JavaScript does, with %j',
  async (habits) => {
    const movesIn = async (language, name) => {
      const job = { exercise: 'controller', name, seed: 3, sources: [{ text: codeFor(habits, language) }] };
      const decisions = Object.values((await runJob(language, job)).score.decisions).flat();
      return decisions.map(({ move }) => (move.call ? JSON.parse(move.call) : move));
    };
    const moves = await movesIn('javascript', 'nextMove');
    expect(moves.length).toBeGreaterThan(20);
    expect(moves.filter(({ fault }) => fault)).toEqual([]);
    expect(await movesIn('python', 'next_move')).toEqual(moves);
  },
);
