// A report that comes from a user's file.
import { describeMistake } from '../scenario/file/mistake.ts';
import { readScenario } from '../scenario/file/read.ts';
import { isRecord, parseJson } from '../text/json.ts';
import { shapeProblem } from '../text/shape.ts';
import { quote } from '../text/words.ts';
import { type GradedReport, gradeReport, type Scenarios } from './report.ts';
import { FORMAT, MOST_SCENARIOS, type Report, reportSchema, VERSION } from './report-format.ts';

export const MOST_REPORT_BYTES = 20_000_000;
export const TOO_LARGE = `It is over the limit of ${MOST_REPORT_BYTES / 1e6} MB for a report, so it was not read.`;

/** A report that is fit to be graded, or why the text is not one. */
export function checkReport(text: string): Report | string {
  if (!text.trim()) return 'It is empty.';
  const value = parseJson(text);
  if (value === undefined) {
    return text.includes(FORMAT)
      ? 'This report is damaged: it is cut short, or is no longer valid JSON.'
      : 'It is not a report: it is not JSON.';
  }
  if (!isRecord(value) || value.format !== FORMAT)
    return 'It is not a report. Choose the report.json that eval or mcp wrote.';
  if (typeof value.version === 'number' && value.version > VERSION)
    return `It is a version ${value.version} report, from a newer release. This one reads version ${VERSION}.`;
  const problem = shapeProblem(value, reportSchema, 'the report');
  if (problem) return `This report is damaged. ${problem}`;
  const report = reportSchema.parse(value);
  const own = Object.entries(report.scenarios);
  if (own.length > MOST_SCENARIOS) return `It is over the limit of ${MOST_SCENARIOS} scenarios.`;
  for (const [name, file] of own) {
    const [mistake] = readScenario(isRecord(file) ? file : {}).mistakes ?? [];
    if (mistake) return `This report is damaged, in its scenario ${quote(name)}. ${describeMistake(mistake)}`;
  }
  return report;
}

/** A report graded again from its moves, or why it cannot be. */
export function readReport(text: string, builtIn: Scenarios): GradedReport | string {
  const report = checkReport(text);
  return typeof report === 'string' ? report : gradeReport(report, builtIn);
}
