import { structuredPatch } from 'diff';
import { admit, send } from '../runtime/call.ts';
import { settle } from '../runtime/checks.ts';
import type { Dispatch } from '../runtime/scenario.ts';
import { begin, type TrialState, type Verdict } from '../runtime/state.ts';
import { toolError } from '../runtime/tool.ts';
import { stop } from '../runtime/verdict.ts';
import type { DebuggingRecord, RecordedCall } from './record.ts';
import { debuggingScenario } from './scenario.ts';
import type { Project, SourceFiles } from './tools.ts';
import { judgeUnseen } from './unseen.ts';

export type DebuggingState = TrialState<Project>;

function unifiedDiff(before: string, after: string): string {
  return structuredPatch('', '', before, after, '', '', { context: 2 })
    .hunks.flatMap(({ oldStart, oldLines, newStart, newLines, lines }) => [
      `@@ -${oldStart},${oldLines} +${newStart},${newLines} @@`,
      ...lines,
    ])
    .join('\n');
}

/** The dispatch, if the call passes both gates and its tool needs Python. */
export function dispatchToPython(state: DebuggingState, text: string): Dispatch<Project> | undefined {
  const admission = admit(state, text);
  return admission.kind === 'admitted' && !admission.dispatch.tool.run ? admission.dispatch : undefined;
}

/** Adds one call to the history. It runs no Python: a call that needed some brings its reply with it. */
export function apply(state: DebuggingState, { text, reply }: RecordedCall): DebuggingState {
  const dispatch = dispatchToPython(state, text);
  if (!dispatch) return send(state, text).state;
  return settle(state, dispatch, reply ? { reply } : toolError('No response was recorded.')).state;
}

export function replayDebugging(files: SourceFiles, calls: readonly RecordedCall[] = []): DebuggingState {
  return calls.reduce(apply, begin(debuggingScenario(files, unifiedDiff)));
}

/** Whether the history supports the stop, so that only the unseen inputs stand between it and a pass. */
export function needsUnseenRun(state: DebuggingState, { stop: reason }: DebuggingRecord): boolean {
  return reason === 'complete' && stop(state, reason).verdict.passed;
}

/** Undefined while the trial is open, came from elsewhere, or has yet to meet its unseen inputs. */
export function verdictOn(state: DebuggingState, record: DebuggingRecord): Verdict | undefined {
  if (!record.stop || record.imported) return undefined;
  const { verdict } = stop(state, record.stop);
  if (!needsUnseenRun(state, record)) return verdict;
  if (!record.unseen) return undefined;
  const { passed, why } = judgeUnseen(record.unseen);
  return { ...verdict, passed, message: `${verdict.message} ${why}` };
}
