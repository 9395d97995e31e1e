import { FORMAT_VERSION } from '../../src/core/saved/format.ts';
import { sameJson } from '../../src/core/text/json.ts';
import { calculationFor } from '../../src/core/worlds/arithmetic/task.ts';
import { type PresetName, presetNames } from '../../src/core/worlds/lab/presets.ts';
import { type TrialRecord, trialRecordSchema } from '../../src/core/worlds/lab/record.ts';
import { type Cell, readSaved, trialKey, type WidgetOptions } from './cell.ts';

/** The trial that the options describe, before any move. An operand that is not given comes from the seed. */
export function freshTrial({ preset = 'success', seed, a, b, operation }: WidgetOptions): TrialRecord {
  const usual = calculationFor(seed);
  const isOwnTask = a !== undefined || b !== undefined || operation !== undefined;
  return {
    preset: preset as PresetName,
    ...(seed !== undefined && { seed }),
    ...(isOwnTask && { task: { operation: operation ?? usual.operation, a: a ?? usual.a, b: b ?? usual.b } }),
    moves: [],
  };
}

/** A saved trial says nothing about a cell whose preset or task has since been set to something else. */
export function fitsOptions(record: TrialRecord, options: WidgetOptions): boolean {
  const { preset, task } = freshTrial(options);
  const isOtherPreset =
    options.preset !== undefined && presetNames.includes(preset) && preset !== record.preset;
  return !isOtherPreset && (!task || sameJson(task, record.task));
}

export function readTrial(cell: Cell): TrialRecord | undefined {
  const record = readSaved(cell.host, trialKey(cell), trialRecordSchema);
  return record && fitsOptions(record, cell.options) ? record : undefined;
}

export function writeTrial(cell: Cell, record: TrialRecord | undefined): void {
  cell.host.write(trialKey(cell), record && { ...record, version: FORMAT_VERSION });
}
