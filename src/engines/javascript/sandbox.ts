import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSContext,
  type QuickJSSyncVariant,
} from 'quickjs-emscripten-core';
import { grade, type Job } from '../../core/exercises/job.ts';
import type { Program } from '../../core/exercises/program.ts';
import type { Graded } from '../graded.ts';
import { type Halt, haltAfterCrash, LIMITS, type Place } from '../halt.ts';
import { lend } from '../lending.ts';
import { startMeter } from '../meter.ts';
import { COUNTER, countingTurns, endlessLoop } from './endless-loop.ts';
import { openRealm } from './realm.ts';

const PAGES_PER_MEGABYTE = 16;

/** Puts limits round a QuickJS. After a halt it has to be replaced. */
export async function createSandbox(
  variant: QuickJSSyncVariant,
  wasmBinary: ArrayBuffer,
  onProgress: () => void = () => {},
): Promise<(job: Job) => Graded | Halt> {
  // QuickJS's own memory limit misses some allocations. A ceiling on the memory itself misses none.
  const wasmMemory = new WebAssembly.Memory({
    initial: 16 * PAGES_PER_MEGABYTE,
    maximum: LIMITS.javascriptMegabytes * PAGES_PER_MEGABYTE,
  });
  const quickjs = await newQuickJSWASMModuleFromVariant(newVariant(variant, { wasmBinary, wasmMemory }));
  let meter = startMeter(LIMITS.javascriptPolls);

  const grow = wasmMemory.grow.bind(wasmMemory);
  wasmMemory.grow = (pages: number): number => {
    try {
      return grow(pages);
    } catch (error) {
      meter.exceed('memory');
      throw error;
    }
  };

  /** The realm that was loaded last. After a halt it is still open. */
  let context: QuickJSContext | undefined;

  function run(job: Job, polls: number, setUp?: string): Graded | Halt {
    meter = startMeter(polls);
    const program: Program = (given, use) => {
      onProgress();
      context = quickjs.newContext();
      if (setUp) context.evalCode(setUp).dispose();
      const realm = openRealm(context, job, lend(given), meter);
      const result = use(realm.call);
      // A runaway never gets here: freeing its debris could fail or take long.
      realm.close();
      return result;
    };
    try {
      return { kind: 'graded', score: grade(program, job), spent: false };
    } catch (error) {
      return haltAfterCrash(error);
    }
  }

  function findLoop(job: Job): Place | undefined {
    const again = run(countingTurns(job), LIMITS.javascriptPolls / 3, COUNTER);
    if (again.kind !== 'halt' || again.cause !== 'time' || !context) return undefined;
    context.runtime.removeInterruptHandler();
    const loops = context.evalCode('$loops');
    return loops.error ? undefined : endlessLoop(job, context.dump(loops.value));
  }

  return (job) => {
    const reply = run(job, LIMITS.javascriptPolls);
    return reply.kind === 'halt' && reply.cause === 'time'
      ? { ...reply, place: findLoop(job) ?? reply.place }
      : reply;
  };
}
