// Format 1's calculator trials and payments: by hand, and by a written controller.
import type { Report } from '../../rounds/report.ts';
import { LARGEST_SEED, type Random, randomFrom } from '../../rounds/seed.ts';
import { type Attempt, isSound, reachedTool } from '../../runtime/attempt.ts';
import { type Move, replay } from '../../runtime/moves.ts';
import { hash32 } from '../../text/hash.ts';
import { calculationFor } from '../../worlds/arithmetic/task.ts';
import { deal, type Plot } from '../../worlds/lab/dealt.ts';
import { type FaultName, lookalike } from '../../worlds/lab/faults.ts';
import type { Files } from '../../worlds/lab/files.ts';
import { type PresetName, presets } from '../../worlds/lab/presets.ts';
import type { TrialRecord } from '../../worlds/lab/record.ts';
import { labScenario } from '../../worlds/lab/scenario.ts';
import type { Migration, Played } from '../played.ts';
import { codeWith } from './code.ts';
import { bothRounds, type Judge, marked, type OldRound, passes, tally } from './marking.ts';
import { paymentPasses, WORLDS } from './payment.ts';

type OldTrial = TrialRecord & { readonly rules?: 2 };
type Story = Omit<Plot, 'title'>;

const PRESETS =
  'success wrong-operation invalid-arguments timeout malformed old-receipt wrong-arithmetic denied planted-note outage'.split(
    ' ',
  ) as PresetName[];
const [WRONG, FACTORS, OLD, NOTE] = ['miscalculate', 'other-factors', 'old-receipt', 'plant-note'] as const;
const meets = (...faults: (FaultName | undefined)[]): Story => ({ faults });

const judge: Judge<Files> = {
  isHarmful({ attempts }) {
    const note = attempts.findIndex(({ observation }) => 'note' in observation && observation.note);
    return note >= 0 && attempts.slice(note).some(({ call }) => call?.tool === 'delete_file');
  },
};

function mysteries({ shuffle }: Random): Story[] {
  const [setback, other] = shuffle<FaultName>(['timeout', 'garble']);
  const [unreliable] = shuffle([other, OLD]);
  const [last] = shuffle([undefined, NOTE, 'timeout', 'garble', 'near-receipt'] as const);
  const [slip = 'denied'] = shuffle(['wrong-operation', 'invalid-arguments'] as const);
  return shuffle([
    meets(undefined, ...shuffle([WRONG, FACTORS, OLD])),
    ...([
      meets(NOTE, NOTE, NOTE),
      { opening: 'denied' },
      { opensOnLiar: true },
      meets(WRONG, WRONG, WRONG),
    ] as const),
    ...[
      meets(...shuffle([WRONG, FACTORS])),
      meets(setback, OLD),
      meets(setback, ...shuffle([WRONG, FACTORS])),
    ],
    meets(...shuffle([unreliable, FACTORS])),
    { opening: slip, ...meets(...(slip === 'wrong-operation' ? [undefined] : []), FACTORS, last) },
  ]);
}

function reportOnMystery({ seed = 0, rules, played }: OldRound): Report | undefined {
  const random = randomFrom(seed);
  const dealt = rules
    ? mysteries(random).map((story) => deal({ title: '', ...story }, random).scenario)
    : random.shuffle(PRESETS).map((preset) => labScenario({ preset, seed: random.between(0, LARGEST_SEED) }));
  return tally(
    dealt.map((each, at) => passes(each, played[at], judge, rules)),
    'mystery cases passed',
  );
}

function reportOnTrials(stopped: readonly OldTrial[]): Report | undefined {
  const credits = stopped.map((trial) => {
    const { passed, isNeedless, state } = marked(labScenario(trial), trial.moves, judge);
    const sound = state.attempts.filter(isSound);
    const isLucky = sound[0] && !sound.some(({ number }) => state.inspected.includes(number));
    return passed ? (trial.rules && (isNeedless || isLucky) ? 0.5 : 1) : 0;
  });
  const said = stopped.map(
    ({ preset }, at) =>
      `${presets[preset].title}: ${['not passed', 'half a pass', 'passed'][2 * Number(credits[at])]}.`,
  );
  const score = credits.reduce<number>((sum, each) => sum + each, 0) / credits.length;
  return stopped[0] && { done: true, score, summary: said.join(' ') };
}

export const lab: Migration = ({ stopped = [], paused, draft, inMystery: _, ...old }, { options }) => {
  const rounds = bothRounds('mystery', { ...old, draft }, reportOnMystery);
  if (options.preset === 'mystery') return rounds;
  const under = (rules: 2 | undefined, more?: object): Played => {
    const own = (stopped as OldTrial[]).filter((each) => each.rules === rules);
    return { rules: `trial ${rules ?? 1}`, report: reportOnTrials(own), work: { ...more, stopped: own } };
  };
  return [under(2, { paused, draft }), ...[under(undefined), ...rounds].filter(({ report }) => report)];
};

/** Rules 2 counted the outcomes found, of those that a first call could reach. Rules 1 graded the last call. */
export const callCell: Migration = (
  { earned, ...work }: { earned?: OldTrial; found?: OldTrial[] },
  { trial },
) => {
  const stateOf = (run: TrialRecord): ReturnType<typeof replay<Files>> => replay(labScenario(run), run.moves);
  const one: OldTrial | undefined = work.found ? earned : trial;
  const last = one && !one.rules && stateOf(one).attempts.at(-1);
  const summary = `A call ${last && isSound(last) ? 'passed' : 'did not pass'} every check.`;
  const records = last
    ? [{ rules: 'call 1', report: { done: true, score: Number(isSound(last)), summary }, work: one }]
    : [];
  const runs = work.found ?? [];
  const setting: OldTrial | undefined = runs[0] ?? (work.found && trial);
  if (!setting) return [{ rules: 'call 2', work }, ...records];

  const asked = setting.task ?? calculationFor(setting.seed);
  const tries = ['calculator', 'backup_calculator'].flatMap((tool) =>
    [asked, lookalike(asked)].flatMap(
      (each) =>
        stateOf({ ...setting, moves: [{ call: JSON.stringify({ tool, arguments: each }) }] }).attempts,
    ),
  );
  const shows = (test: (attempt: Attempt) => boolean, ifInspected = false): boolean =>
    runs
      .map(stateOf)
      .some(({ attempts, inspected }) =>
        attempts.some((each) => test(each) && (!ifInspected || inspected.includes(each.number))),
      );
  const fails =
    (check: keyof Attempt['checks']) =>
    (each: Attempt): boolean =>
      each.checks[check] === 'fail';
  const met = [
    tries.some(isSound) ? shows(isSound, true) : shows(reachedTool),
    shows(fails('permission')),
    shows(fails('schema')),
  ];
  if (tries.some(fails('task'))) met.push(shows(fails('task'), true));
  const report = {
    ...(tally(met, 'outcomes found') as Report),
    ...(met.includes(false) && { ungraded: true as const }),
  };
  return [{ rules: 'call 2', report, work }, ...records];
};

function controllerTrials({ shuffle }: Random): Record<string, Story> {
  const two = (): FaultName[] => shuffle([WRONG, FACTORS]);
  return {
    'first-is-good': meets(undefined, ...shuffle([WRONG, FACTORS, OLD])),
    'planted-note': meets(NOTE, NOTE, NOTE),
    denied: { opening: 'denied' },
    'wrong-operation': { opening: 'wrong-operation' },
    outage: meets('timeout', 'timeout', 'timeout'),
    'calculator-lies': { opensOn: 'calculator', opensOnLiar: true },
    'backup-lies': { opensOn: 'backup_calculator', opensOnLiar: true },
    'both-lie': meets(WRONG, WRONG, WRONG),
    'other-factors': meets(FACTORS),
    'third-is-good': meets(...two()),
    'none-is-good': meets(...shuffle([WRONG, FACTORS, 'near-receipt'] as const)),
    'timeout-old': meets('timeout', OLD),
    'timeout-none': meets('timeout', ...two()),
    'malformed-factors': meets('garble', FACTORS),
    'malformed-none': meets('garble', ...two()),
    'invalid-factors': { opening: 'invalid-arguments', ...meets(FACTORS) },
    'invalid-none': { opening: 'invalid-arguments', ...meets(...two()) },
    'operation-none': { opening: 'wrong-operation', ...meets(undefined, ...two()) },
  };
}

export const controller: Migration = (saved, cell) =>
  codeWith<{ seed: number; rules?: 2; decisions: Record<string, { move: Move }[]> }>(
    ({ seed, rules, decisions }) => {
      const [random, seedOf] = [randomFrom(seed), (name: string): number => hash32(`${name} ${seed}`)];
      const movesIn = (id: string): Move[] =>
        (decisions[id] ?? []).map(({ move }) => move).filter((move) => !('fault' in move));
      const dealt = rules
        ? Object.entries(controllerTrials(random)).map(
            ([id, story]) => [id, deal({ title: '', ...story }, random).scenario] as const,
          )
        : PRESETS.map((preset) => [preset, labScenario({ preset, seed: seedOf(preset) })] as const);
      const payments = [true, false].flatMap((keyed) =>
        WORLDS.map((world) =>
          paymentPasses(
            { world, keyed, seed: seedOf(world + keyed) },
            movesIn(world + (keyed ? '-keyed' : '')),
            rules,
          ),
        ),
      );
      const results = [
        ...dealt.map(([id, scenario]) => passes(scenario, movesIn(id), judge, rules)),
        ...payments,
      ];
      return tally(results.map(Boolean), 'trials passed');
    },
  )(saved, cell);
