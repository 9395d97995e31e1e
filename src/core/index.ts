// Everything here is published as `tools-and-evidence/runtime`, and stays compatible.
export type { Attempt, Call, CheckName, CheckStatus, Observation } from './runtime/attempt.ts';
export type { StopReason, Verdict } from './runtime/state.ts';
export { createTrial, type TrialOptions } from './scenario/trial.ts';
export { type PresetName, presetNames } from './worlds/lab/presets.ts';
export type { Trial } from './worlds/lab/trial.ts';
