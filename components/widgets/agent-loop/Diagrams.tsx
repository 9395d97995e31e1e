import type { JSX } from 'preact';
import type { Beat } from '../../../src/core/worlds/office/loop.ts';
import { type Role, SHAPES } from '../../controls/Actor.tsx';

function Part({ is, x, isOff }: { is: Role; x: number; isOff?: boolean }): JSX.Element {
  return (
    <g data-tone={is} data-off={isOff || undefined}>
      <path class="te-loop-part" d={SHAPES[is]} transform={`translate(${x - 18} 52) scale(2.25)`} />
      <text x={x} y="104">
        {is}
      </text>
    </g>
  );
}

export function LoopDiagram({
  beats,
  hasRuntime,
}: {
  /** The beats so far. */
  beats: readonly Beat[];
  hasRuntime: boolean;
}): JSX.Element {
  const beat = beats.at(-1);
  // Until the reader has stepped that far, the drawing does not say what becomes of the loop.
  const isCut = !hasRuntime && beats.some(({ phase }) => phase === 'act');
  const isSilent = isCut && beat?.phase === 'observe';
  const now = (phase: Beat['phase']): object => ({ 'data-now': beat?.phase === phase || undefined });
  const label = `A loop from the controller to the runtime and back${hasRuntime ? '' : ', with the runtime off'}.`;
  return (
    <svg viewBox="0 0 280 158" role="img" aria-label={beat ? `${label} Now: ${beat.phase}.` : label}>
      <Part is="controller" x={84} />
      <Part is="runtime" x={186} isOff={!hasRuntime} />
      <Part is="tool" x={256} isOff={!hasRuntime} />
      {hasRuntime && <path class="te-loop-arrow" d="M209 70h26m-4-4 4 4-4 4m-18-8-4 4 4 4" />}
      <g {...now('decide')}>
        <circle class="te-loop-arrow" cx="84" cy="70" r="21" />
        <text x="32" y="75">
          decide
        </text>
      </g>
      <g {...now('act')}>
        <path
          class="te-loop-arrow"
          pathLength="1"
          d={isCut ? 'M92 45Q114 23 136 23m8-5 10 10m0-10-10 10' : 'M92 45Q135 2 178 45m-8 0h8v-8'}
        />
        <text x="135" y="14">
          act
        </text>
      </g>
      <g {...now('observe')}>
        <path
          class="te-loop-arrow"
          pathLength="1"
          data-off={isSilent || undefined}
          d="M178 113Q135 156 92 113m8 0h-8v8"
        />
        <text x="135" y="153">
          observe
        </text>
      </g>
    </svg>
  );
}
