import { coverage, FORMAT_NAMES, readingNotes, summarise } from './coverage.ts';
import { formatOf, readRun } from './formats/read.ts';
import { locateRun } from './locate.ts';
import { pair } from './pair.ts';
import { Refusal } from './refusal.ts';
import type { TranscriptCheck } from './report.ts';
import { withoutCodexStderr } from './text/codex-stderr.ts';
import { type TranscriptInput, textOf } from './text/input.ts';
import { readValues } from './text/values.ts';
import { buildTimeline, type Step } from './timeline.ts';

export interface Examination {
  report: TranscriptCheck;
  steps: Step[];
}

/** The whole check, yielding between its stages so that a page can stay responsive on a long transcript. */
export function* examine(input: TranscriptInput): Generator<void, Examination> {
  try {
    const notes: string[] = [];
    const text = withoutCodexStderr(textOf(input, notes), notes);
    yield;
    const values = readValues(text, notes);
    yield;
    const run = locateRun(values, text, notes);
    yield;
    const log = readRun(run);
    yield;
    const pairing = pair(log.events);
    const timeline = yield* buildTimeline(log);
    const { steps, calls } = timeline;
    const findings = steps.flatMap((step) => step.findings);
    const format = formatOf(log, run);
    const report: TranscriptCheck = {
      ok: true,
      format,
      source: log.writer ?? FORMAT_NAMES[format],
      calls,
      findings,
      summary: summarise(timeline, findings, log),
      ...coverage(timeline, log),
      notes: notes.concat(readingNotes(log, pairing, timeline)),
    };
    return { report, steps };
  } catch (error) {
    if (error instanceof Refusal) return { report: { ok: false, message: error.message }, steps: [] };
    throw error;
  }
}

/** Reads one agent run, as text or as a file's bytes, and puts the course's questions to it. */
export function checkTranscript(text: TranscriptInput): TranscriptCheck {
  const stages = examine(text);
  for (;;) {
    const stage = stages.next();
    if (stage.done) return stage.value.report;
  }
}
