// A debugging attempt as the reader sees it, and as it is saved.
import type { Attempt } from '../attempt.ts';
import { summariseCall } from '../summary.ts';
import type { Tool } from '../tool.ts';
import { countOf, listOf } from '../words.ts';
import type { Entry } from './record.ts';
import { testRunOf } from './scenario.ts';
import {
  EDIT_FILE,
  evaluate,
  evaluationSchema,
  type Project,
  searchCode,
  searchSchema,
  type TestRun,
} from './tools.ts';

type Shown = Pick<Entry, 'tone' | 'headline' | 'body' | 'layout'>;

const FAILURES = {
  invalid: 'Invalid call',
  denied: 'Denied',
  timeout: 'Timeout',
  malformed: 'Malformed',
  error: 'Error',
  closed: 'Closed',
};

const withPrinted = (printed: string, output: string): string =>
  [printed.trimEnd(), output].filter(Boolean).join('\n');

function showTests({ tests, output, printed }: TestRun): Shown {
  const count = (status: string): number => tests.filter((test) => test.status === status).length;
  const tally = [
    count('fail') && `${count('fail')} failed`,
    count('error') && countOf(count('error'), 'error'),
    count('skip') && `${count('skip')} skipped`,
    count('pass') && `${count('pass')} passed`,
  ];
  return {
    tone: tests.length > 0 && count('pass') === tests.length ? 'pass' : 'fail',
    headline: tally.filter(Boolean).join(', ') || 'No tests ran',
    body: withPrinted(printed, output),
    layout: 'text',
  };
}

function show(attempt: Attempt): Shown {
  const { call, observation } = attempt;
  if (observation.kind !== 'result')
    return { tone: 'fail', headline: FAILURES[observation.kind], body: observation.message, layout: 'text' };
  const run = testRunOf(attempt);
  if (run) return showTests(run);
  if (call?.tool === evaluate.name) {
    const { output, printed } = evaluationSchema.parse(observation.value);
    return { tone: 'plain', headline: 'Value', body: withPrinted(printed, output), layout: 'text' };
  }
  if (call?.tool === searchCode.name) {
    const { searched, found, lines } = searchSchema.parse(observation.value);
    const shown = found > lines.length ? ` The first ${lines.length} are shown.` : '';
    const body = [...lines, `Searched ${listOf(searched)}.${shown}`].join('\n');
    return { tone: 'plain', headline: `${countOf(found, 'line')} found`, body, layout: 'text' };
  }
  const body = String(observation.value).trimEnd();
  if (call?.tool === EDIT_FILE) return { tone: 'plain', headline: 'Saved', body, layout: 'diff' };
  return { tone: 'plain', headline: countOf(body.split('\n').length, 'line'), body, layout: 'file' };
}

export function entryFor(attempt: Attempt, tools: readonly Tool<Project>[]): Entry {
  return {
    tool: attempt.call?.tool ?? 'not a call',
    summary: summariseCall(attempt, tools),
    revision: attempt.observation.revision,
    ...show(attempt),
  };
}
