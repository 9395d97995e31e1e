// Waits for Python between the runtime's two steps.
import { structuredPatch } from 'diff';
import { admit } from '../../runtime/admit.ts';
import { debuggingScenario } from '../../runtime/debugging/scenario.ts';
import type { Project, SourceFiles } from '../../runtime/debugging/tools.ts';
import { send } from '../../runtime/moves.ts';
import { settle } from '../../runtime/settle.ts';
import { begin, type TrialState } from '../../runtime/state.ts';
import { type Outcome, refuse, respond } from '../../runtime/tool.ts';
import type { Halt } from '../halt.ts';
import type { PythonJob, PythonReply } from './interpreter.ts';

export type DebuggingState = TrialState<Project>;
export type RunPython = (job: PythonJob) => Promise<PythonReply | Halt> | PythonReply | Halt;

function unifiedDiff(before: string, after: string): string {
  return structuredPatch('', '', before, after, '', '', { context: 2 })
    .hunks.flatMap(({ oldStart, oldLines, newStart, newLines, lines }) => [
      `@@ -${oldStart},${oldLines} +${newStart},${newLines} @@`,
      ...lines,
    ])
    .join('\n');
}

export function beginDebugging(files: SourceFiles): DebuggingState {
  return begin(debuggingScenario(files, unifiedDiff));
}

function outcomeOf(reply: PythonReply | Halt, request: unknown, revision: number): Outcome<Project> {
  if (reply.kind === 'halt')
    return { reply: { kind: reply.cause === 'time' ? 'timeout' : 'error', message: reply.message } };
  const { output, printed } = reply;
  if (reply.kind === 'exception') return refuse(printed + output);
  const value = reply.kind === 'tests' ? { tests: reply.tests, output, printed } : { output, printed };
  return respond({ value, request, revision });
}

/** One whole call. It rejects only when Python cannot be had, and then no attempt is spent. */
export async function perform(state: DebuggingState, text: string, run: RunPython): Promise<DebuggingState> {
  const admission = admit(state, text);
  if (admission.kind === 'refused') return admission.state;
  const { dispatch } = admission;
  if (dispatch.tool.run) return send(state, text).state;
  const { files, revision } = state.world;
  const request = dispatch.call.arguments as Omit<PythonJob, 'files'>;
  const reply = await run({ ...request, files });
  // Stopped while Python was still starting: the call never reached the tool.
  if (reply.kind === 'halt' && reply.cause === 'stopped' && !reply.spent) return state;
  return settle(state, dispatch, outcomeOf(reply, request, revision)).state;
}
