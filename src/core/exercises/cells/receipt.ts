// A case for a check: the runtime makes a receipt, and the reader's function has to agree with its checks.
import type { CheckName } from '../../runtime/attempt.ts';
import { sendCallObject } from '../../runtime/dispatch.ts';
import type { Fault } from '../../runtime/scenario.ts';
import { begin } from '../../runtime/state.ts';
import { respond } from '../../runtime/tool.ts';
import { shorten } from '../../text/words.ts';
import type { Calculation } from '../../worlds/arithmetic/calculation.ts';
import type { Files } from '../../worlds/lab/files.ts';
import { labScenario } from '../../worlds/lab/scenario.ts';
import type { Case } from '../case.ts';
import { callOnce, type Program } from '../program.ts';
import { historyOf } from './history.ts';

export interface ReceiptCase {
  readonly title: string;
  readonly task: Calculation;
  /** What the call asks, where that differs from the task. */
  readonly call?: Partial<Calculation>;
  /** What the tool works on, where that differs from the call. */
  readonly request?: Partial<Calculation>;
  /** The value that the tool sends in place of the true one. */
  readonly value?: number;
}

export interface ReceiptRules {
  /** What the function is given, in order. */
  readonly inputs: readonly ('task' | 'call' | 'receipt')[];
  /** It has to return true just when all of these pass. */
  readonly checks: readonly CheckName[];
}

function faultFor({ request, value }: ReceiptCase, asked: Calculation): Fault<Files> {
  const workedOn = { ...asked, ...request };
  return {
    tools: ['calculator'],
    when: 'always',
    inject: (run, { number }) =>
      value === undefined ? run(workedOn) : respond({ value, request: workedOn, revision: number }),
  };
}

export function judgeReceipt(program: Program, { inputs, checks }: ReceiptRules, given: ReceiptCase): Case {
  const { title, task } = given;
  const call = { tool: 'calculator', arguments: { ...task, ...given.call } };
  const scenario = { ...labScenario({ task }), faults: [faultFor(given, call.arguments)] };
  const { attempt } = sendCallObject(begin(scenario), call);
  // The task has the shape that a controller gets it in, so that a later cell can call this function.
  const known = {
    task: { text: scenario.task.text, kind: 'calculate', ...task },
    call,
    receipt: attempt.observation,
  };
  const answer = callOnce(program, ...inputs.map((name) => known[name]));
  const played = {
    title,
    task: inputs.includes('task') ? scenario.task.text : undefined,
    history: historyOf([attempt], scenario.tools),
    printed: answer.printed,
  };
  if ('mistake' in answer) return { ...played, status: 'fail', why: '', mistake: answer.mistake };

  const returned = shorten(answer.json ?? 'nothing');
  if (returned !== 'true' && returned !== 'false')
    return { ...played, returned, status: 'fail', why: 'A check has to return true or false.' };
  const failed = checks.filter((name) => attempt.checks[name] !== 'pass');
  const isSound = failed.length === 0;
  const accepted = returned === 'true';
  const reasons = (isSound ? checks : failed).map((name) => attempt.findings[name]?.why);
  const judgement = `Your check ${accepted ? 'accepted' : 'rejected'} a ${isSound ? 'good' : 'bad'} receipt.`;
  return {
    ...played,
    status: accepted === isSound ? 'pass' : 'fail',
    why: [judgement, ...reasons].join(' '),
  };
}
