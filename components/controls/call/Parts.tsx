import type { JSX } from 'preact';
import { formatNumber } from '../../../src/core/text/words.ts';
import type { Area } from '../../../src/core/worlds/arithmetic/area.ts';

/** A product's parts in a column, as on paper. Holding their sum against the receipt is left to the reader. */
export function Parts({ area: { height, strips } }: { area: Area }): JSX.Element {
  return (
    <dl class="te-lines" aria-label="The parts of the product">
      {strips.map(({ width, area }, index) => (
        <div key={width}>
          <dt>
            {formatNumber(height)} × {formatNumber(width)}
          </dt>
          <dd>
            {index > 0 && '+ '}
            {formatNumber(area)}
          </dd>
        </div>
      ))}
      <div>
        <dt>Together</dt>
        <dd>{formatNumber(strips.reduce((sum, { area }) => sum + area, 0))}</dd>
      </div>
    </dl>
  );
}
