// A debugging attempt as the reader sees it.

import { summariseCall, toolNameOf } from '../describe/summary.ts';
import type { Attempt } from '../runtime/attempt.ts';
import type { Tool } from '../runtime/tool.ts';
import { countOf, listOf } from '../text/words.ts';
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

interface Shown {
  readonly tone: 'pass' | 'fail' | 'tool';
  readonly headline: string;
  readonly body: string;
  readonly layout: 'text' | 'file' | 'diff';
  readonly tests?: TestRun['tests'];
}

export interface Entry extends Shown {
  readonly tool: string;
  readonly summary: string;
  readonly revision: number | undefined;
}

/** A step or a branch of the worked answer, with what its calls brought back at build time. */
export interface RecordedPassage {
  readonly title: string;
  readonly says: string;
  readonly entries: readonly Entry[];
}

export interface WorkedAnswer {
  readonly steps: readonly RecordedPassage[];
  readonly branches: readonly RecordedPassage[];
}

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
    tests,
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
    return { tone: 'tool', headline: 'Value', body: withPrinted(printed, output), layout: 'text' };
  }
  if (call?.tool === searchCode.name) {
    const { searched, found, lines } = searchSchema.parse(observation.value);
    const shown = found > lines.length ? ` The first ${lines.length} are shown.` : '';
    const body = [...lines, `Searched ${listOf(searched)}.${shown}`].join('\n');
    return { tone: 'tool', headline: `${countOf(found, 'line')} found`, body, layout: 'text' };
  }
  const body = String(observation.value).trimEnd();
  if (call?.tool === EDIT_FILE) return { tone: 'tool', headline: 'Saved', body, layout: 'diff' };
  return { tone: 'tool', headline: countOf(body.split('\n').length, 'line'), body, layout: 'file' };
}

export function entryFor(attempt: Attempt, tools: readonly Tool<Project>[]): Entry {
  return {
    tool: toolNameOf(attempt),
    summary: summariseCall(attempt, tools),
    revision: attempt.observation.revision,
    ...show(attempt),
  };
}
