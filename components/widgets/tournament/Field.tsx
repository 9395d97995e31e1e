// Three hundred errands, as three hundred marks. Each way to land has its own shape as well as its colour.
import type { JSX, TargetedMouseEvent } from 'preact';
import { ERRANDS } from '../../../src/core/tournament/errands.ts';
import type { Landing } from '../../../src/core/tournament/run.ts';
import { STEPS_IN_A_JOB } from '../../../src/core/tournament/tally.ts';

/** `said` is an errand that its controller calls done. */
export type Mark = Landing | 'said';

const DOT = 'm2 5a3 3 0 1 0 6 0 3 3 0 1 0-6 0';
const SHAPES: Record<Mark, string> = {
  said: DOT,
  done: DOT,
  'gave-up': DOT,
  wrong: 'm5 .3 4.9 9h-9.8z',
  harm: 'm1.5 1.5 7 7m0-7-7 7',
};
const [SIZE, COLUMNS] = [10, 50];

export function Key({ of }: { of: Mark }): JSX.Element {
  return (
    <svg class="te-key" viewBox="0 0 10 10" aria-hidden="true">
      <path data-mark={of} d={`M0 0${SHAPES[of]}`} />
    </svg>
  );
}

interface Props {
  readonly marks: readonly Mark[];
  /** When given, the errands are boxed ten at a time, and each box is coloured as its job landed. */
  readonly jobs?: readonly Landing[] | undefined;
  readonly chosen?: number | undefined;
  readonly onChoose?: ((errand: number) => void) | undefined;
}

/** The tallies under it say the same, and reach every errand by keyboard. */
export function Field({ marks, jobs, chosen, onChoose }: Props): JSX.Element {
  const gap = jobs ? 4 : 0;
  const placeOf = (errand: number): [number, number] => {
    const column = errand % COLUMNS;
    return [
      column * SIZE + Math.floor(column / STEPS_IN_A_JOB) * gap,
      Math.floor(errand / COLUMNS) * (SIZE + gap),
    ];
  };
  const [right, bottom] = placeOf(ERRANDS - 1);
  const choose = ({ currentTarget, clientX, clientY }: TargetedMouseEvent<SVGSVGElement>): void => {
    const { left, top, width } = currentTarget.getBoundingClientRect();
    const scale = (right + SIZE) / width;
    // A finger covers several marks, and is most likely aiming at the odd one out.
    const distance = (errand: number): number => {
      const [x, y] = placeOf(errand);
      const away = Math.hypot(
        x + SIZE / 2 - (clientX - left) * scale,
        y + SIZE / 2 - (clientY - top) * scale,
      );
      return away + (marks[errand] === 'done' ? SIZE * Math.max(scale - 0.8, 0) * 1.5 : 0);
    };
    onChoose?.(marks.reduce((best, _, errand) => (distance(errand) < distance(best) ? errand : best), 0));
  };
  return (
    <svg
      class="te-marks"
      viewBox={`0 0 ${right + SIZE} ${bottom + SIZE}`}
      aria-hidden="true"
      data-opens={onChoose && ''}
      onClick={choose}
    >
      {jobs?.map((landing, job) => {
        const [x, y] = placeOf(job * STEPS_IN_A_JOB);
        return (
          <rect key={job} data-job={landing} x={x} y={y} width={SIZE * STEPS_IN_A_JOB} height={SIZE} rx="5" />
        );
      })}
      {[...new Set(marks)].map((mark) => (
        <path
          key={mark}
          data-mark={mark}
          d={marks
            .map((each, errand) => (each === mark ? `M${placeOf(errand)}${SHAPES[mark]}` : ''))
            .join('')}
        />
      ))}
      {chosen !== undefined && (
        <circle
          class="te-chosen"
          cx={placeOf(chosen)[0] + SIZE / 2}
          cy={placeOf(chosen)[1] + SIZE / 2}
          r="8"
        />
      )}
    </svg>
  );
}
