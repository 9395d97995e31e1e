// `eval`: a model behind a Chat Completions server sits the trials.

import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { scenarios as builtIn } from '../../../content/scenarios/index.ts';
import { MOST_REPORT_BYTES, readReport, TOO_LARGE } from '../../core/model/read-report.ts';
import type { GradedReport } from '../../core/model/report.ts';
import { MOST_RUNS } from '../../core/model/report-format.ts';
import { FINISH, type ModelMove } from '../../core/model/sitting.ts';
import { isRecord, parseJson, pretty } from '../../core/text/json.ts';
import { printable, readUpTo } from '../input.ts';
import { Misuse, Refusal } from '../refusal.ts';
import type { Invocation, Printed } from '../subcommand.ts';
import { CutShort, converse } from './conversation.ts';
import { BUILT_IN, paperFor, textOption, wholeOption } from './options.ts';
import { RunRecord } from './record.ts';
import { ask, type Choice, endpointOf, keyOf, ServerFault } from './server.ts';
import { nameOf, textOf } from './table.ts';

const MOST_FAULTS_IN_A_ROW = 3;
const WORDS = { pass: 'passed ', fail: 'failed ', 'not-run': 'not run' };

/** Progress goes to standard error, so that standard output is the result alone. */
const tell = (line: string): void => console.error(printable(line));

function shareOf(given: string | undefined): number {
  const [, number, percent] = /^(\d*\.?\d+)(%?)$/.exec(given ?? '0') ?? [];
  const share = Number(number) / (percent ? 100 : 1);
  if (share <= 1) return share;
  throw new Refusal(printable(`--min must be a share from 0 to 1, such as 0.8 or 80%, but "${given}" came.`));
}

function settingsOf(given = '{}'): Record<string, unknown> {
  const settings = parseJson(given);
  if (!isRecord(settings))
    throw new Refusal(`--settings must be a JSON object, such as '{"temperature":0}'.`);
  const own = ['model', 'messages', 'tools', 'stream'].find((name) => Object.hasOwn(settings, name));
  if (own) throw new Refusal(`--settings cannot set "${own}".`);
  return settings;
}

async function sitAll(
  record: RunRecord,
  askModel: (request: object) => Promise<Choice>,
  interrupt: AbortSignal,
): Promise<void> {
  const { places } = record;
  let faults = 0;
  for (const [index, place] of places.entries()) {
    const moves: ModelMove[] = [];
    const error = await converse(place.trial, moves, askModel).catch((error: Error) => error);
    const isKnown = interrupt.aborted || error instanceof ServerFault || error instanceof CutShort;
    if (error && !isKnown) throw error;
    const cause = interrupt.aborted ? 'The run was interrupted.' : (error?.message ?? '');
    record.enter(place, moves, cause);
    const count = `${index + 1}`.padStart(`${places.length}`.length);
    tell(
      `${count}/${places.length}  ${WORDS[place.run.status]}  ${nameOf(place.run)}${error ? `: ${cause}` : ''}`,
    );
    faults = error instanceof ServerFault ? faults + (error.reach === 'final' ? MOST_FAULTS_IN_A_ROW : 1) : 0;
    if (interrupt.aborted || faults >= MOST_FAULTS_IN_A_ROW) return;
  }
}

async function runModel({ operands, options }: Invocation): Promise<RunRecord> {
  const [address, model] = [textOption(options, 'url'), textOption(options, 'model')];
  if (!address || !model) throw new Misuse('eval needs --url and --model.');
  const interrupt = new AbortController();
  const server = {
    url: endpointOf(address),
    key: keyOf(process.env.MODEL_KEY),
    seconds: wholeOption(options, 'timeout', 1, 86_400) ?? 120,
    signal: interrupt.signal,
    onRetry: tell,
  };
  const settings = settingsOf(textOption(options, 'settings'));
  const paper = await paperFor(operands.length > 0 ? operands : BUILT_IN, options, [FINISH]);
  const tries = wholeOption(options, 'repeat', 1, Math.min(100, Math.floor(MOST_RUNS / paper.trials.length)));
  const record = new RunRecord(paper, { model, via: 'eval', settings }, textOption(options, 'out'), tries);
  // A folder that cannot be written is found before any of the model's time is spent.
  record.save();
  // Under npx one Ctrl-C arrives twice, so the listener has to stay.
  for (const name of ['SIGINT', 'SIGTERM']) process.on(name, () => interrupt.abort());
  tell(`${model} at ${server.url.origin}: ${record.places.length} trials`);
  await sitAll(record, (request) => ask(server, { model, ...settings, ...request }), interrupt.signal);
  tell('');
  return record;
}

async function reportAt(path: string): Promise<GradedReport> {
  const bytes = await readUpTo(path, MOST_REPORT_BYTES);
  if (typeof bytes === 'string') throw new Refusal(printable(bytes));
  const report = bytes.length > MOST_REPORT_BYTES ? TOO_LARGE : readReport(legacyHookDecode(bytes), builtIn);
  if (typeof report === 'string') throw new Refusal(printable(`${path} was not graded. ${report}`));
  return report;
}

/** JSON escapes only the first 32 control characters, and a terminal obeys others too. */
function jsonOf({ runs, ...report }: GradedReport): string {
  const escaped = (found: string): string => `\\u${found.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return pretty({ ...report, runs: runs.map(({ replay, ...run }) => run) }).replace(
    /[\u007f-\u009f\p{Bidi_C}]/gu,
    escaped,
  );
}

export async function runEval(invocation: Invocation): Promise<Printed> {
  const { operands, options } = invocation;
  const least = shareOf(textOption(options, 'min'));
  const path = textOption(options, 'report');
  if (
    path &&
    (operands.length > 0 || Object.keys(options).some((name) => !['report', 'min', 'json'].includes(name)))
  )
    throw new Misuse('eval --report grades a saved run, and takes only --min and --json.');
  const record = path ? undefined : await runModel(invocation);
  const report = record ? record.graded() : await reportAt(path ?? '');
  const { passed, notRun } = report.summary;
  const isUngraded = notRun > 0 || report.runs.some(({ replay }) => !replay);
  const exitCode = isUngraded ? 2 : passed / report.runs.length < least ? 1 : 0;
  const saved = record ? [printable(`Saved in ${record.path}, with its transcripts beside it.`)] : [];
  if (!options.json)
    return {
      text: [
        textOf(report),
        ...(exitCode === 1 ? [`That is below --min ${options.min}.`] : []),
        ...saved,
      ].join('\n'),
      exitCode,
    };
  for (const line of saved) tell(line);
  return { text: jsonOf(report), exitCode };
}
