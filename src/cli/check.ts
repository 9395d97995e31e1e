import { countOf, formatNumber } from '../core/text/words.ts';
import { checkTranscript } from '../core/transcript/check.ts';
import { countFindings, LIMITS } from '../core/transcript/coverage.ts';
import { FAULTS, KINDS, placeOf, titleOf } from '../core/transcript/findings.ts';
import { tally } from '../core/transcript/focus.ts';
import { SUBAGENT } from '../core/transcript/formats/log.ts';
import { MAX_BYTES } from '../core/transcript/refusal.ts';
import type { Finding, TranscriptCheck, TranscriptReport } from '../core/transcript/report.ts';
import { printable, readUpTo } from './input.ts';
import { USUAL_ORIGIN } from './port.ts';
import { Misuse, Refusal } from './refusal.ts';
import type { Subcommand } from './subcommand.ts';

const EXIT = { clean: 0, findings: 1, unread: 2 };

type Checked = TranscriptCheck & { path: string };

async function checkFile(path: string): Promise<TranscriptCheck> {
  const bytes = await readUpTo(path, MAX_BYTES);
  return typeof bytes === 'string' ? { ok: false, message: bytes } : checkTranscript(bytes);
}

const section = (title: string, lines: string[]): string[] => (lines.length > 0 ? ['', title, ...lines] : []);
const bullets = (items: string[]): string[] => items.map((item) => `  - ${item}`);

function linesOfFinding(finding: Finding): string[] {
  const { kind, message, lesson } = finding;
  return [
    `  ${placeOf(finding)}: ${titleOf(kind)}`,
    `    ${message}`,
    `    Read why: ${USUAL_ORIGIN}/${lesson}`,
  ];
}

const howToRead = (findings: Finding[]): string[] =>
  findings.length > 0
    ? ['', 'To open a "Read why" address, first serve the lessons: npx tools-and-evidence']
    : [];

function linesOf(report: TranscriptCheck): string[] {
  if (!report.ok) return [`Not checked. ${report.message}`];
  return [
    `${report.source}. ${report.summary}`,
    ...Object.keys(FAULTS).flatMap((whose) =>
      section(`The ${whose}`, report.findings.filter(({ fault }) => fault === whose).flatMap(linesOfFinding)),
    ),
    ...section('Notes', bullets(report.notes)),
  ];
}

function linesOfScope({ checked, notChecked, findings }: TranscriptReport): string[] {
  return [
    ...section('Checked', bullets(checked)),
    ...section('Not checked', bullets(notChecked)),
    ...howToRead(findings),
  ];
}

/** The sum comes last, where a CI job's log is read. */
function linesOfSeveral(files: Checked[]): string[] {
  const reports = files.filter((file) => file.ok);
  const findings = reports.flatMap((report) => report.findings);
  const calls = reports.reduce((sum, report) => sum + report.calls.length, 0);
  const unread = files.filter((file) => !file.ok).map(({ path }) => path);
  const each = files
    .flatMap((file) => [
      '',
      `== ${file.path}`,
      ...linesOf(file),
      ...(file.ok && file.notChecked.includes(SUBAGENT) ? section('Not checked', bullets([SUBAGENT])) : []),
    ])
    .slice(1);
  return [
    ...each,
    ...section('== Not checked, in any file', bullets(reports.length > 0 ? LIMITS : [])),
    ...howToRead(findings),
    '',
    `${countOf(reports.length, 'file')} read, with ${countOf(calls, 'call')}. ${findings.length > 0 ? countFindings(findings) : 'No findings.'}`,
    ...tally(findings).map(
      ([kind, amount]) => `${formatNumber(amount).padStart(7)}  ${KINDS[kind][1].padEnd(5)}  ${kind}`,
    ),
    ...section(`${countOf(unread.length, 'file')} could not be read`, bullets(unread)),
  ];
}

function faultsIn(option: string | boolean | undefined): string[] {
  const faults = option === undefined ? Object.keys(FAULTS) : String(option).split(',');
  if (faults.every((fault) => Object.hasOwn(FAULTS, fault))) return faults;
  throw new Misuse('--fail-on takes agent, tool or log, or several of them with commas between.');
}

export const checkCommand: Subcommand = {
  options: ['json', 'fail-on'],
  refusalCode: EXIT.unread,
  async run({ operands, options }) {
    const failing = faultsIn(options['fail-on']);
    const files: Checked[] = [];
    for (const path of new Set(operands)) files.push({ path, ...(await checkFile(path)) });
    const [first] = files;
    if (!first) throw new Misuse('check takes one or more files, or - for standard input.');
    const findings = files.flatMap((file) => (file.ok ? file.findings : []));
    const hasFailed = findings.some(({ fault }) => failing.includes(fault));
    const exitCode = files.some(({ ok }) => !ok) ? EXIT.unread : hasFailed ? EXIT.findings : EXIT.clean;
    const isOne = operands.length === 1;
    if (options.json) {
      const { path: _, ...report } = first;
      const all = { files, kinds: Object.fromEntries(tally(findings)) };
      return { text: JSON.stringify(isOne ? report : all, null, 2), exitCode };
    }
    if (isOne && !first.ok) throw new Refusal(printable(`Not checked. ${first.message}`));
    const lines = isOne && first.ok ? [...linesOf(first), ...linesOfScope(first)] : linesOfSeveral(files);
    return { text: lines.map(printable).join('\n'), exitCode };
  },
};
