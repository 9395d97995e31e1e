import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { formatNumber } from '../../../src/core/text/words.ts';
import { type Area, splitArea, widthOf } from '../../../src/core/worlds/arithmetic/area.ts';

/** A product as one rectangle cut in two. Wherever the cut is dragged, the two areas have the same sum. */
export function AreaModel({ area: whole }: { area: Area }): JSX.Element | null {
  const [cut, setCut] = useState<number>();
  const wholeWidth = widthOf(whole);
  if (wholeWidth < 2) return null;
  const { height, strips, total } = splitArea(whole, cut);
  const at = strips[0]?.width ?? 0;
  const sum = `${strips.map(({ area }) => formatNumber(area)).join(' + ')} = ${formatNumber(total)}`;
  return (
    <figure class="te-area" data-tone="controller">
      <b>{formatNumber(height)}</b>
      <div class="te-area-field" style={{ '--cut': `${(100 * at) / wholeWidth}%` }}>
        {strips.map(({ width }, side) => (
          <b key={side}>{formatNumber(width)}</b>
        ))}
        <input
          type="range"
          min={0}
          max={wholeWidth}
          value={at}
          aria-label={`Where to split ${formatNumber(wholeWidth)}`}
          aria-valuetext={`${strips.map(({ width }) => formatNumber(width)).join(' and ')}: ${sum}`}
          onInput={({ currentTarget }) => {
            setCut(currentTarget.valueAsNumber);
            // At either end the cut stays where it was, so nothing would be drawn again to bring the slider back.
            currentTarget.valueAsNumber =
              splitArea(whole, currentTarget.valueAsNumber).strips[0]?.width ?? at;
          }}
        />
        <i />
      </div>
      <p class="te-area-parts te-muted">
        {strips.map(({ width, area }, side) => (
          <span key={side}>
            {formatNumber(height)} × {formatNumber(width)} <b>{formatNumber(area)}</b>
          </span>
        ))}
      </p>
      <figcaption>
        <p class="te-task">{sum}</p>
        <p class="te-muted">Drag the split. The parts change, and their sum does not.</p>
      </figcaption>
    </figure>
  );
}
