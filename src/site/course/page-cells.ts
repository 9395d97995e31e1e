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

function numbered(number: string, id: string, widget: string, title: string): CellSpec {
  return { id, number, widget, title, options: {} };
}

export const auditCell = numbered('F.1', 'finish/audit', 'claim-audit', 'Audit an assistant');
export const tournamentCell = numbered('F.2', 'finish/tournament', 'tournament', 'The tournament');

export const controllerCell = numbered(
  'W.1',
  'workshop/write-controller',
  'write-controller',
  'Write a controller',
);
export const runtimeCell = numbered('W.2', 'workshop/write-runtime', 'write-runtime', 'Write a runtime');
export const replayCell = numbered('W.3', 'workshop/model-replay', 'model-replay', 'A model in your seat');
export const wireCell = numbered('W.4', 'workshop/wire-view', 'wire-view', 'One attempt, four envelopes');
export const transcriptCell = numbered(
  'W.5',
  'workshop/transcript-check',
  'transcript-check',
  'Check a transcript',
);

export const FINISH_MINUTES = 10;
