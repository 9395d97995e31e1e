import type { JSX } from 'preact';

const PATHS = {
  pass: 'M3 8.5l3.5 3.5L13 4.5',
  fail: 'M4 4l8 8m0-8l-8 8',
  'not-run': 'M4 8h8',
  next: 'M2 8h11M9 4l4 4-4 4',
  run: 'M5 3v10l8-5z',
  retry: 'M13 8a5 5 0 1 1-1.6-3.7M12 1.5v3h-3',
  repair: 'M3 13l.7-3L11 2.7 13.3 5 6 12.3z',
  switch: 'M2.5 5h11L11 2.5M13.5 11h-11L5 13.5',
  inspect: 'M10.5 10.5L14 14M2 7a5 5 0 1 0 10 0A5 5 0 1 0 2 7',
  stop: 'M4 4h8v8H4z',
} as const;

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="te-icon" viewBox="0 0 16 16" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
