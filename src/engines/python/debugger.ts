// Built as engines/debugger.js: the cases, their tools and the way to Python, none of which a page needs
// until the reader starts.
import type { Attempt } from '../../runtime/attempt.ts';
import { entryFor } from '../../runtime/debugging/entry.ts';
import type { Entry } from '../../runtime/debugging/record.ts';
import { isOldReceipt, testNames } from '../../runtime/debugging/scenario.ts';
import type { Project, SourceFiles } from '../../runtime/debugging/tools.ts';
import { attemptsLeft, type StopReason, type Verdict } from '../../runtime/state.ts';
import { stop } from '../../runtime/verdict.ts';
import type { Asset } from '../assets.ts';
import { createDownload, type Progress, type PythonDownload, type PythonRelease } from './download.ts';
import { beginDebugging, type DebuggingState, perform } from './driver.ts';
import { createPythonEngine, type PythonEngine } from './engine.ts';

/** Filled in by the build. */
declare const CASES: Record<string, SourceFiles>;
declare const RELEASE: PythonRelease;

export interface Line {
  readonly attempt: Attempt;
  readonly entry: Entry;
  readonly isOld: boolean;
}

/** A debugging trial at one moment. Its steps return the next moment. */
export interface Session extends Project {
  readonly tests: readonly string[];
  readonly lines: readonly Line[];
  readonly allowance: number;
  readonly attemptsLeft: number;
  readonly verdict: Verdict | undefined;
  call(text: string): Promise<Session>;
  stop(reason: StopReason): Session;
}

export interface Debugger {
  readonly download: PythonDownload;
  readonly engine: PythonEngine;
  begin(caseId: string): Session;
}

export function createDebugger(asset: Asset, onProgress: (progress: Progress) => void): Debugger {
  const download = createDownload(RELEASE, asset, onProgress);
  const engine = createPythonEngine(asset, download);

  function sessionAt(state: DebuggingState): Session {
    const { world, scenario, attempts, verdict } = state;
    return {
      ...world,
      tests: testNames(world.files),
      lines: attempts.map((attempt) => ({
        attempt,
        entry: entryFor(attempt, scenario.tools),
        isOld: isOldReceipt(attempt, world),
      })),
      allowance: scenario.allowance,
      attemptsLeft: attemptsLeft(state),
      verdict,
      call: async (text) => sessionAt(await perform(state, text, engine.run)),
      stop: (reason) => sessionAt(stop(state, reason)),
    };
  }

  return { download, engine, begin: (caseId) => sessionAt(beginDebugging(CASES[caseId] ?? {})) };
}
