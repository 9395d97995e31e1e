// Built as engines/debugger.js: the cases, their tools and the way to Python, none of which a page needs
// until the reader starts.
import { type Entry, entryFor } from '../../core/debugging/entry.ts';
import type { DebuggingRecord, RecordedCall } from '../../core/debugging/record.ts';
import {
  type DebuggingState,
  dispatchToPython,
  replayDebugging,
  verdictOn,
} from '../../core/debugging/replay.ts';
import { isOldReceipt, testNames } from '../../core/debugging/scenario.ts';
import type { SourceFiles } from '../../core/debugging/tools.ts';
import type { Unseen } from '../../core/debugging/unseen.ts';
import { verdictTitle } from '../../core/describe/summary.ts';
import type { Attempt } from '../../core/runtime/attempt.ts';
import { clip } from '../../core/text/limits.ts';
import type { Asset } from '../assets.ts';
import { halt } from '../halt.ts';
import { createDownload, type Progress, type PythonDownload, type PythonRelease } from './download.ts';
import { perform } from './driver.ts';
import { createPythonEngine } from './engine.ts';
import { type Rerun, regrade } from './regrade.ts';

/** Filled in by the build. */
declare const CASES: Record<string, SourceFiles>;
declare const UNSEEN: Record<string, Unseen>;
declare const RELEASE: PythonRelease;

export interface Line {
  readonly attempt: Attempt;
  readonly entry: Entry;
  readonly isOld: boolean;
}

export interface Session {
  readonly state: DebuggingState;
  readonly tests: readonly string[];
  readonly lines: readonly Line[];
  readonly verdictTitle: string | undefined;
}

export interface PythonStatus {
  /** Present while Python is on its way: it is starting once all of it has loaded. */
  readonly progress?: Progress;
  readonly problem?: string;
}

export interface Debugger {
  readonly download: PythonDownload;
  replay(caseId: string, record: DebuggingRecord): Session;
  /** Starts Python, and reports on it through the status. Resolves to whether it is ready. */
  prepare(): Promise<boolean>;
  /** Undefined when the call never reached its tool, for want of Python or after a Stop, and so costs nothing. */
  call(
    caseId: string,
    earlier: readonly RecordedCall[],
    text: string,
    signal: AbortSignal,
  ): Promise<RecordedCall | undefined>;
  /**
   * Grades a record on real Python, which it starts only if it has to. Undefined when Python could not be had
   * or a run was cut short: that is no grade, and not a failure.
   */
  grade(
    caseId: string,
    record: DebuggingRecord,
    signal: AbortSignal,
    rerun?: Rerun,
  ): Promise<DebuggingRecord | undefined>;
  save(): Promise<void>;
  close(): void;
}

const NOT_SAVED =
  'Python is not saved on this device. While you are online, “Save Python for offline use” below can save it.';

export function createDebugger(asset: Asset, onStatus: (status: PythonStatus) => void): Debugger {
  const download = createDownload(RELEASE, asset, (progress) => onStatus({ progress }));
  const engine = createPythonEngine(asset, download);
  const filesOf = (caseId: string): SourceFiles => CASES[caseId] ?? {};

  async function reporting(work: () => Promise<void>): Promise<boolean> {
    onStatus({ progress: download.progress() });
    try {
      await work();
      onStatus({});
      return true;
    } catch (error) {
      const { loaded, total } = download.progress();
      const advice = loaded < total && (await download.isSaved()) === false ? NOT_SAVED : '';
      onStatus({ problem: `${error instanceof Error ? error.message : error} ${advice}` });
      return false;
    }
  }

  const prepare = async (): Promise<boolean> => engine.isReady() || reporting(engine.start);

  const isReadyBefore = (signal: AbortSignal): Promise<boolean> =>
    Promise.race([
      prepare(),
      new Promise<false>((resolve) => signal.addEventListener('abort', () => resolve(false))),
    ]);

  return {
    download,
    prepare,
    save: async () => void (await reporting(download.save)),
    close: engine.close,
    replay(caseId, record) {
      const played = replayDebugging(filesOf(caseId), record.calls);
      const state = { ...played, verdict: verdictOn(played, record) };
      return {
        state,
        tests: testNames(state.world.files),
        lines: state.attempts.map((attempt) => ({
          attempt,
          entry: entryFor(attempt, state.scenario.tools),
          isOld: isOldReceipt(attempt, state.world),
        })),
        verdictTitle: state.verdict && verdictTitle(state.verdict),
      };
    },
    async call(caseId, earlier, text, signal) {
      const state = replayDebugging(filesOf(caseId), earlier);
      if (dispatchToPython(state, text) && !(await isReadyBefore(signal))) return undefined;
      return perform(state, clip(text), (job) => engine.run(job, signal));
    },
    async grade(caseId, record, signal, rerun) {
      const inputs = UNSEEN[caseId];
      if (!inputs) return undefined;
      return regrade({ files: filesOf(caseId), ...inputs }, record, {
        rerun,
        run: async (job) =>
          !signal.aborted && (await isReadyBefore(signal)) ? engine.run(job, signal) : halt('stopped', false),
      });
    },
  };
}
