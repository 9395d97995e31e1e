// Real models' runs of the built-in trials, as `eval` wrote them. docs/models.md says how to make one again.
import type { Report } from '../../src/core/model/report-format.ts';
import granite from './granite-4.0-350m.json' with { type: 'json' };

export const recordings: readonly { readonly about: string; readonly report: Report }[] = [
  {
    about: 'A recording of a real, very small model: IBM’s Granite 4.0, with 350 million weights.',
    report: granite as Report,
  },
];

/** The trial that the replay shows first. */
export const OPENS_ON = { set: 'weather', number: 2 };
