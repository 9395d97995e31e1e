import type { JSX } from 'preact';
import type { Entrant } from './use-results.ts';

/** A controller is a circle in every drawing. These have been given faces. */
const FEATURES: Record<Entrant['id'], string> = {
  believer: 'M8 14q2.5-4 5 0M19 14q2.5-4 5 0M9 19h14q-1 6-7 6t-7-6',
  repeater: 'M7.5 9.5 13 12M24.5 9.5 19 12M11 15v1M21 15v1M10 22l3-2 3 2 3-2 3 2',
  quitter: 'M8 11.5 13 9M24 11.5 19 9M11 15v1M21 15v1M12 23q4-4 8 0',
  checker: 'M6.5 14a4 4 0 1 0 8 0 4 4 0 1 0-8 0M17.5 14a4 4 0 1 0 8 0 4 4 0 1 0-8 0M14.5 13.5h3M13 23h6',
  yours: 'M11 12.5v2M18.5 14h5M10 20q7 6 12-1',
};

export function Face({ of }: { of: Entrant['id'] }): JSX.Element {
  return (
    <svg class="te-face" viewBox="0 0 32 32" aria-hidden="true">
      <circle cx="16" cy="16" r="16" />
      <path d={FEATURES[of]} />
    </svg>
  );
}
