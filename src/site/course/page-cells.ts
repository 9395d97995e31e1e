// The cells that belong to no lesson.
import type { CellSpec } from './lessons.ts';

export const homeCell: CellSpec = {
  id: 'home/errand',
  widget: 'first-errand',
  title: 'You are the assistant',
  options: {},
};

export const formerHomeCell: CellSpec = {
  id: 'home/first-trial',
  widget: 'controller-lab',
  title: 'Your first trial',
  options: { preset: 'guided' },
  extra: true,
  former: true,
};

export const auditCell: CellSpec = {
  id: 'finish/audit',
  number: 'F.1',
  widget: 'claim-audit',
  title: 'Audit an assistant',
  options: {},
};

export const tournamentCell: CellSpec = {
  id: 'finish/tournament',
  number: 'F.2',
  widget: 'tournament',
  title: 'The tournament',
  options: {},
};

export const controllerCell: CellSpec = {
  id: 'workshop/write-controller',
  number: 'W.1',
  widget: 'write-controller',
  title: 'Write a controller',
  options: {},
};

export const runtimeCell: CellSpec = {
  id: 'workshop/write-runtime',
  number: 'W.2',
  widget: 'write-runtime',
  title: 'Write a runtime',
  options: {},
};

export const replayCell: CellSpec = {
  id: 'workshop/model-replay',
  number: 'W.3',
  widget: 'model-replay',
  title: 'A model in your seat',
  options: {},
};

export const wireCell: CellSpec = {
  id: 'workshop/wire-view',
  number: 'W.4',
  widget: 'wire-view',
  title: 'One attempt, four envelopes',
  options: {},
};

export const transcriptCell: CellSpec = {
  id: 'workshop/transcript-check',
  number: 'W.5',
  widget: 'transcript-check',
  title: 'Check a transcript',
  options: {},
};

export const FINISH_MINUTES = 10;
