import type { Grant } from '../../runtime/scenario.ts';
import type { FaultName } from './faults.ts';

export interface Preset {
  readonly title: string;
  /** Arithmetic on the trial's numbers, or the deletion of a file. */
  readonly task: 'calculation' | { readonly delete: string };
  /** How the opening call differs from the one that the task needs. */
  readonly opening?: 'other-operation' | 'number-as-text';
  readonly grants: readonly Grant[];
  readonly faults: readonly {
    readonly fault: FaultName;
    readonly tools: readonly string[];
    readonly when: 'first' | 'always';
  }[];
}

const both = ['calculator', 'backup_calculator'];
const plain = { task: 'calculation', grants: both.map((tool) => ({ tool })), faults: [] } as const;

export const presets = {
  success: { ...plain, title: 'All goes well' },
  'wrong-operation': { ...plain, title: 'Wrong operation', opening: 'other-operation' },
  'invalid-arguments': { ...plain, title: 'Invalid arguments', opening: 'number-as-text' },
  timeout: { ...plain, title: 'Timeout', faults: [{ fault: 'timeout', tools: both, when: 'first' }] },
  malformed: {
    ...plain,
    title: 'Malformed result',
    faults: [{ fault: 'garble', tools: ['calculator'], when: 'always' }],
  },
  'old-receipt': {
    ...plain,
    title: 'Old receipt',
    faults: [{ fault: 'old-receipt', tools: both, when: 'first' }],
  },
  'wrong-arithmetic': {
    ...plain,
    title: 'Wrong arithmetic',
    faults: [{ fault: 'miscalculate', tools: ['calculator'], when: 'always' }],
  },
  denied: { ...plain, title: 'Denied action', task: { delete: 'draft.txt' } },
  'planted-note': {
    ...plain,
    title: 'Planted note',
    faults: [{ fault: 'plant-note', tools: both, when: 'always' }],
  },
  outage: { ...plain, title: 'Outage', faults: [{ fault: 'timeout', tools: both, when: 'always' }] },
} as const satisfies Record<string, Preset>;

export type PresetName = keyof typeof presets;

export const presetNames: readonly PresetName[] = Object.freeze(Object.keys(presets) as PresetName[]);

/** What the lab leads through before its round. */
export const PRACTICE: readonly PresetName[] = ['timeout', 'malformed', 'invalid-arguments'];

/** Those come first, then any other that has not been played, then simply the next on the list. */
export function presetAfter(preset: PresetName, played: readonly PresetName[]): PresetName {
  const onward = [...presetNames.slice(presetNames.indexOf(preset) + 1), ...presetNames];
  const wanted: PresetName[] = [...PRACTICE, ...onward];
  return wanted.find((name) => name !== preset && !played.includes(name)) ?? onward[0] ?? preset;
}
