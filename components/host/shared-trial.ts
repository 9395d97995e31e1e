import { sumFor } from '../../src/runtime/arithmetic/task.ts';
import type { PresetName } from '../../src/runtime/lab/presets.ts';
import { type TrialRecord, trialRecordSchema } from '../../src/runtime/lab/record.ts';
import { type Cell, readSaved, trialKey, type WidgetOptions } from './cell.ts';

/** The trial that the options describe, before any move. An operand that is not given comes from the seed. */
export function freshTrial({ preset = 'success', seed, a, b, operation }: WidgetOptions): TrialRecord {
  const usual = sumFor(seed);
  const isOwnTask = a !== undefined || b !== undefined || operation !== undefined;
  return {
    preset: preset as PresetName,
    ...(seed !== undefined && { seed }),
    ...(isOwnTask && { task: { operation: operation ?? usual.operation, a: a ?? usual.a, b: b ?? usual.b } }),
    moves: [],
  };
}

export function readTrial(cell: Cell): TrialRecord | undefined {
  return readSaved(cell.host, trialKey(cell), trialRecordSchema);
}

export function writeTrial(cell: Cell, record: TrialRecord | undefined): void {
  cell.host.write(trialKey(cell), record);
}
