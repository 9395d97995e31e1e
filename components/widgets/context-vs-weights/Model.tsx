import type { JSX } from 'preact';
import { FIRST_WEIGHT, playToy, type Toy, type ToyMove } from '../../../src/core/worlds/toy-model.ts';
import { Status } from '../../controls/Status.tsx';
import { useCell } from '../../host/cell.ts';
import { brief } from './brief.ts';
import { LossCurve } from './LossCurve.tsx';
import type { WorkedExample } from './work.ts';

interface Props {
  readonly example: WorkedExample | undefined;
  readonly moves: readonly ToyMove[];
}

export function distanceOf({ answer, steps }: Toy, { target }: WorkedExample): string {
  const off = brief(Math.abs(target - answer));
  return steps.length > 0 ? `closer: off by ${off}` : `off by ${off}`;
}

/** The model as a box with two places to keep things: a slot for a note, and a weight. */
export function Model({ example, moves }: Props): JSX.Element {
  const isTechnical = useCell().host.isTechnical();
  const toy = example && playToy(example, moves);
  const step = toy?.steps.at(-1);
  return (
    <div class="te-panel te-toy" data-tone="controller" data-show>
      <p class="te-label">A toy model with one weight</p>
      {example && toy && (
        <div class="te-toy-answer">
          <p class="te-muted">{`Asked ${example.question}, it ${toy.inContext ? 'copies from its context' : `guesses w × ${brief(example.input)}`}:`}</p>
          <p>
            <span class="te-figure">{brief(toy.answer)}</span>{' '}
            {toy.isRight ? (
              <Status of="pass">right</Status>
            ) : (
              <b class="te-muted">{distanceOf(toy, example)}</b>
            )}
          </p>
        </div>
      )}
      <p class="te-muted">Context: lasts for this conversation</p>
      <p class="te-toy-context" data-tone={toy?.inContext ? 'tool' : 'not-run'}>
        {toy?.inContext ? `${example?.question} = ${brief(toy.answer)}` : 'empty'}
      </p>
      <p class="te-muted">Weight: lasts for good</p>
      {toy?.ideal === undefined ? (
        <p>
          <b>{`w = ${FIRST_WEIGHT}`}</b>
          {toy && '. Every weight gives the same guess here, so there is no slope to follow.'}
        </p>
      ) : (
        <>
          <LossCurve toy={toy} />
          <p class="te-muted">
            The <b data-tone="fail">loss</b> is how wrong the weight’s guess is. The <b>gradient</b> is the
            slope, which shows the way down.
          </p>
        </>
      )}
      {isTechnical && toy && (
        <p class="te-code te-muted">
          {step &&
            `Step ${toy.steps.length}: loss ${brief(step.loss)}, gradient ${brief(step.gradient)}, weight ${brief(step.from)} → ${brief(step.to)}\n`}
          {`Now: loss ${brief(toy.next.loss)}, gradient ${brief(toy.next.gradient)}`}
        </p>
      )}
    </div>
  );
}
