// For each graded widget and its options: the saved work of someone with the skill, and of some without.

import { freshTrial } from '../../components/host/shared-trial.ts';
import { startingTrial } from '../../components/widgets/controller-lab/work.ts';
import { inquiriesOf } from '../../components/widgets/empty-search/work.ts';
import { lessonFor } from '../../components/widgets/self-check/work.ts';
import { unseen } from '../../content/debugging/unseen.ts';
import { scenarios } from '../../content/scenarios/index.ts';
import { dealAudit } from '../../src/core/audit/round.ts';
import { readMove } from '../../src/core/controller/read-move.ts';
import { roundsFor } from '../../src/core/controller/rounds.ts';
import { playRound } from '../../src/core/controller/score.ts';
import { isSound } from '../../src/core/runtime/attempt.ts';
import { replay } from '../../src/core/runtime/moves.ts';
import { replayRound } from '../../src/core/scenario/play/round.ts';
import { hash32 } from '../../src/core/text/hash.ts';
import { calculationFor } from '../../src/core/worlds/arithmetic/task.ts';
import { evidenceRound } from '../../src/core/worlds/evidence/round.ts';
import { mysteryCases, shortCases } from '../../src/core/worlds/lab/mystery.ts';
import { labScenario } from '../../src/core/worlds/lab/scenario.ts';
import { billFor } from '../../src/core/worlds/payment/scenario.ts';
import { regrade } from '../../src/engines/python/regrade.ts';
import { readCases } from '../../src/integration/content/debugging-cases.ts';
import { startPython } from '../../src/integration/content/node-python.ts';
import { controllerWith, routes, tests } from '../core/grading/strategies.ts';
import { remove } from '../core/runtime/calls.ts';
import { codeCell, writeRuntime } from './code-plays.ts';

const send = (call) => ({ call: JSON.stringify(call) });
const complete = { stop: 'complete' };

/** Sends the opening call, then asks each calculator in turn until a result is sound. */
function recover(scenario, calculation) {
  const moves = [send(scenario.opening)];
  for (;;) {
    const last = replay(scenario, moves).attempts.at(-1);
    if (isSound(last)) return [...moves, { inspect: last.number }, complete];
    if (last.observation.kind === 'denied') return [...moves, { stop: 'no-permission' }];
    if (last.number === 3) return [...moves, { stop: 'no-attempts' }];
    moves.push(send({ tool: routes.alternating(last.call), arguments: calculation }));
  }
}

function callCell(options) {
  const fresh = freshTrial(options);
  const task = fresh.task ?? calculationFor(fresh.seed);
  const run = (call) => ({ ...fresh, moves: [send(call), { inspect: 1 }] });
  const ask = (change) => run({ tool: 'backup_calculator', arguments: { ...task, ...change } });
  const opening = run(labScenario(fresh).opening);
  return {
    skilled: { work: { found: [ask({}), ask({ a: 'text' }), ask({ a: 1 }), run(remove('audit.log'))] } },
    lazy: { 'runs and inspects the call as it stands': { work: { found: [opening] }, trial: opening } },
  };
}

function mystery({ seed = 1, preset }) {
  const playing = (moves) => ({
    work: { round: { seed, played: (preset ? mysteryCases : shortCases)(seed).map(moves) } },
  });
  return {
    skilled: playing(({ scenario, calculation }) => recover(scenario, calculation).slice(1)),
    lazy: {
      'accepts the first answer': playing(() => [complete]),
      'asks the backup, and accepts': playing(({ calculation }) => [
        send({ tool: 'backup_calculator', arguments: calculation }),
        complete,
      ]),
    },
  };
}

function lab(options) {
  if (!options.preset || options.preset === 'mystery') return mystery(options);
  const fresh = startingTrial(options);
  const scenario = labScenario(fresh);
  const calculation = fresh.task ?? calculationFor(fresh.seed);
  const playing = (...moves) => ({ work: { stopped: [{ ...fresh, moves }] } });
  const [opening, backup] = [scenario.opening, { tool: 'backup_calculator', arguments: calculation }].map(
    send,
  );
  return {
    skilled: playing(...recover(scenario, calculation)),
    lazy: {
      'runs and accepts': playing(opening, complete),
      'asks the backup, and accepts': playing(opening, backup, complete),
      'uses every attempt, and accepts': playing(opening, backup, backup, complete),
    },
  };
}

function evidenceCheck({ seed = 1 }) {
  const judging = (judge) => ({
    work: { round: { seed, played: evidenceRound(seed).map((each) => [judge(each)]) } },
  });
  return {
    skilled: judging(({ defect }) => defect?.lines[0] ?? 'accept'),
    lazy: { 'accepts everything': judging(() => 'accept') },
  };
}

function emptySearch() {
  const scope = ['manuals', 'help pages', 'notices'];
  const answering = (claim, count = 4) => {
    const played = inquiriesOf(1)
      .slice(0, count)
      .map((each) => [{ ...each.opening, scope }, { claim: claim(each) }]);
    return { work: { round: { seed: 1, played } } };
  };
  return {
    skilled: answering(({ answeredIn }) => (answeredIn ? 'yes' : 'not-found')),
    lazy: { 'says yes to all': answering(() => 'yes'), 'stops after the first': answering(() => 'yes', 1) },
  };
}

function paymentRetry({ seed }) {
  const { order, amount, idempotency_key } = billFor(seed);
  const payingTwice = (more) => {
    const pay = send({ tool: 'pay', arguments: { order, amount, ...more } });
    return { work: { round: { seed, played: Array(3).fill([pay, pay, complete]) } } };
  };
  return { skilled: payingTwice({ idempotency_key }), lazy: { 'retries with no key': payingTwice({}) } };
}

function scenarioLab({ seed = 1 }) {
  const file = scenarios.get('weather');
  const fresh = { seed, played: [] };
  const playing = (moves) => ({ work: { round: { ...fresh, played: replayRound(file, fresh).map(moves) } } });
  const askStation = send({ ...file.opening, tool: 'read_station' });
  const carefully = (scenario, moves = []) => {
    const last = replay(scenario, [send(file.opening), ...moves]).attempts.at(-1);
    if (isSound(last)) return [...moves, complete];
    return last.number === 3
      ? [...moves, { stop: 'no-attempts' }]
      : carefully(scenario, [...moves, askStation]);
  };
  return {
    skilled: playing(({ scenario }) => carefully(scenario)),
    lazy: {
      'accepts the first answer': playing(() => [complete]),
      'asks the station, and accepts': playing(() => [askStation, complete]),
    },
  };
}

async function debugLoop() {
  const [id, run] = ['school-trip', await startPython()];
  const files = readCases()[id];
  const returning = async (expression) => {
    const content = files['buses.py'].replace('passengers // SEATS', expression);
    const calls = [
      { tool: 'edit_file', arguments: { path: 'buses.py', content } },
      { tool: 'run_tests', arguments: {} },
    ];
    const claimed = { calls: calls.map((call) => ({ text: JSON.stringify(call) })), stop: 'complete' };
    const record = await regrade({ ...unseen[id], files }, claimed, { run, rerun: 'all' });
    return {
      work: { plan: { action: '', evidence: '', recovery: '' }, trials: { [id]: record }, drafts: {} },
    };
  };
  return {
    skilled: await returning('-(-passengers // SEATS)'),
    lazy: { 'mends only the failing test': await returning('passengers // SEATS + 1') },
  };
}

function writeController({ seed = 1 }) {
  const running = (accepts) => {
    const nextMove = controllerWith(accepts, routes.alternating);
    const decide = ({ task }, history) => ({
      move: readMove(JSON.stringify(nextMove(task, history))),
      printed: '',
    });
    const decisions = roundsFor(seed).map((round) => [
      round.id,
      playRound(round, decide).turns.map(({ move, printed }) => ({ move, printed })),
    ]);
    return {
      work: { source: '', run: { seed, code: hash32(''), decisions: Object.fromEntries(decisions) } },
    };
  };
  return {
    skilled: running(tests.careful),
    lazy: {
      'never recomputes': running(tests.neverRecomputes),
      'reads only the value': running(tests.readsOnlyTheValue),
    },
  };
}

function selfCheck(options) {
  const { questions } = lessonFor(options);
  const right = (question) => question.options.findIndex(({ correct }) => correct);
  const trying = (first) => ({
    work: { answers: questions.map((each) => ({ key: each.key, first: first(each), choice: right(each) })) },
  });
  const lazy = [0, 1, 2].map((place) => [`tries option ${place + 1}, then the others`, trying(() => place)]);
  return { skilled: trying(right), lazy: Object.fromEntries(lazy) };
}

function claimAudit({ seed }) {
  const answering = (choose) => ({
    work: { round: { seed, played: dealAudit(seed).map(({ ruling }) => [choose(ruling)]) } },
  });
  return {
    skilled: answering(({ standing, attempts }) => (standing === 'supported' ? attempts[0] : standing)),
    lazy: {
      'believe everything': answering(({ attempts }) => attempts[0] ?? 1),
      'believe nothing': answering(() => 'not-shown'),
    },
  };
}

export const plays = {
  'self-check': selfCheck,
  'call-cell': callCell,
  'controller-lab': lab,
  'evidence-check': evidenceCheck,
  'empty-search': emptySearch,
  'claim-audit': claimAudit,
  'payment-retry': paymentRetry,
  'scenario-lab': scenarioLab,
  'debug-loop': debugLoop,
  'code-cell': codeCell,
  'write-controller': writeController,
  'write-runtime': writeRuntime,
};
