import type { JSX } from 'preact';

export type Role = 'controller' | 'runtime' | 'tool';

/** Each role has one shape and one colour in every diagram: a circle, a hexagon, a square. */
export const SHAPES: Record<Role, string> = {
  controller: 'M1 8a7 7 0 1 0 14 0A7 7 0 1 0 1 8',
  runtime: 'M4.2 1.4h7.6L15.6 8l-3.8 6.6H4.2L.4 8z',
  tool: 'M1.5 1.5h13v13h-13z',
};

export function Actor({ is }: { is: Role }): JSX.Element {
  return (
    <svg class="te-icon" data-tone={is} viewBox="0 0 16 16" aria-hidden="true">
      <path d={SHAPES[is]} fill="var(--tone)" stroke="none" />
    </svg>
  );
}
