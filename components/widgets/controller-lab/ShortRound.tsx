import type { JSX } from 'preact';
import { labGuide } from '../../../src/core/worlds/lab/guide.ts';
import { Button } from '../../controls/Button.tsx';
import { GradedRound } from '../../controls/round/GradedRound.tsx';
import type { ViewProps } from '../../host/define-widget.tsx';
import { short, type Work } from './work.ts';

export function ShortRound(props: ViewProps<Work>): JSX.Element {
  return (
    <>
      <GradedRound {...props} definition={short} guideTo={() => labGuide}>
        <p class="te-task">Five trials, and nobody tells you what went wrong.</p>
        <p>
          In each, the first call has been sent for you. Inspect every result: is it about your numbers, and
          do its parts add up? If so, stop at once. If the sum is wrong, switch calculators. If it is about
          other numbers, even with the right answer, it is no evidence: ask again. When the attempts run out,
          say so.
        </p>
      </GradedRound>
      {props.work.draft === undefined && (
        <p>
          <Button kind="quiet" onClick={() => props.save({ inRound: undefined })}>
            Back to the practice
          </Button>
        </p>
      )}
    </>
  );
}
