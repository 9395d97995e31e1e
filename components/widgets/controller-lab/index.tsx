import { labGuide } from '../../../src/core/worlds/lab/guide.ts';
import { GradedRound } from '../../controls/round/GradedRound.tsx';
import { defineWidget } from '../../host/define-widget.tsx';
import { History } from './History.tsx';
import { OneTrial } from './OneTrial.tsx';
import { ShortRound } from './ShortRound.tsx';
import { work as definition, MYSTERY, mystery } from './work.ts';

export default defineWidget('controller-lab', definition, (props) => {
  const { preset, continued } = props.cell.options;
  if (continued) return <History {...props} />;
  if (!preset && props.work.inRound) return <ShortRound {...props} />;
  if (preset !== MYSTERY) return <OneTrial {...props} />;
  return (
    <GradedRound {...props} definition={mystery} guideTo={() => labGuide}>
      <p class="te-task">Ten trials, with the labels torn off.</p>
      <p>
        In each, the opening call has been sent, and you have two more attempts. Either calculator can go
        wrong at any time. Inspect lays out the evidence, but the judging is yours. Stop as soon as you have
        enough: a call that you did not need loses the trial.
      </p>
    </GradedRound>
  );
});
