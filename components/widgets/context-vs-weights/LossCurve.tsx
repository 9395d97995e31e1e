// Training as a ball in a bowl: across is the weight, up is the loss, and the slope under the ball is the gradient.
import type { JSX } from 'preact';
import { FIRST_WEIGHT, type Toy } from '../../../src/core/worlds/toy-model.ts';
import { brief } from './brief.ts';

const BOTTOM = { x: 176, y: 128 };
/** Where the first weight sits on the bowl, measured from its bottom. */
const START = { across: 120, up: 88 };
const TANGENT = 34;

export function LossCurve({ toy: { weight, steps, ideal, next } }: { toy: Toy }): JSX.Element {
  const { errorLeft } = next;
  // Weights grow to the right, so a model that starts too high comes down the other side.
  const side = ideal !== undefined && ideal < FIRST_WEIGHT ? 1 : -1;
  const middle = side < 0 ? BOTTOM.x : 300 - BOTTOM.x;
  const at = (error: number): [x: number, y: number] => [
    middle + side * START.across * error,
    BOTTOM.y - START.up * error ** 2,
  ];
  const [x, y] = at(errorLeft);
  const angle = (Math.atan((-2 * side * START.up * errorLeft) / START.across) * 180) / Math.PI;
  const [high, low] = [1.16, -0.9];
  const bowl = `M${at(high)}Q${at((high + low) / 2)[0]},${BOTTOM.y - START.up * high * low} ${at(low)}`;
  const shown = brief(weight);
  const label = shown.startsWith('≈') ? `w ${shown}` : `w = ${shown}`;
  return (
    <svg
      class="te-toy-curve"
      viewBox="0 0 300 176"
      role="img"
      aria-label={`The loss is a bowl, lowest at a weight of ${brief(ideal ?? weight)}. The weight is ${brief(weight)}. ${errorLeft === 0 ? 'It is at the bottom, where the slope is flat.' : 'The slope there is the gradient, and training steps down it.'}`}
    >
      <path class="te-toy-bowl" d={bowl} />
      <path class="te-toy-axis" d={`M8 ${BOTTOM.y}h284M${middle} ${BOTTOM.y}v6`} />
      <text x={middle} y={BOTTOM.y + 40} text-anchor="middle">{`no loss at ${brief(ideal ?? weight)}`}</text>
      {steps.slice(0, 6).map(({ errorLeft: error }, index) => (
        <circle key={index} class="te-toy-past" cx={at(error)[0]} cy={at(error)[1]} r="3.5" />
      ))}
      <g class="te-toy-moves" style={{ translate: `${x}px ${BOTTOM.y}px` }}>
        <path class="te-toy-loss te-toy-moves" d="M0 0v-1" style={{ scale: `1 ${BOTTOM.y - y}` }} />
        <text class="te-toy-weight" y="21" text-anchor="middle">
          {label}
        </text>
        {errorLeft > 0.4 && (
          <text class="te-toy-loss" x={side * 7} y="-6" text-anchor={side < 0 ? 'end' : 'start'}>
            loss
          </text>
        )}
      </g>
      <g class="te-toy-moves" style={{ translate: `${x}px ${y}px` }}>
        <path
          class="te-toy-slope te-toy-moves"
          d={`M${-TANGENT} 0H${TANGENT}`}
          style={{ rotate: `${angle}deg` }}
        />
        <circle r="6.5" />
        <text class="te-toy-slope" x={-side * 10} y="-14" text-anchor={side < 0 ? 'start' : 'end'}>
          gradient
        </text>
      </g>
    </svg>
  );
}
