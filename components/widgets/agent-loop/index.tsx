import type { JSX } from 'preact';
import {
  type Beat,
  orderFor,
  predict,
  questionAbout,
  runLoop,
} from '../../../src/core/worlds/office/loop.ts';
import { Actor } from '../../controls/Actor.tsx';
import { Button, RunButton } from '../../controls/Button.tsx';
import { Icon } from '../../controls/Icon.tsx';
import { Toolbar } from '../../controls/Toolbar.tsx';
import { defineWidget, type ViewProps } from '../../host/define-widget.tsx';
import { Conversations } from './Conversations.tsx';
import { LoopDiagram } from './Diagrams.tsx';
import { work as definition, MADE_UP, RUNTIME_OFF, type Work } from './work.ts';

const VERBS = { task: 'was asked', controller: 'proposed', runtime: 'observed', tool: 'observed' } as const;

function State({ beats }: { beats: readonly Beat[] }): JSX.Element | null {
  const entries = beats.flatMap(({ entry }) => entry ?? []);
  if (entries.length === 0) return null;
  return (
    <div class="te-note">
      <p class="te-label">What the agent remembers</p>
      <ol class="te-loop-state">
        {entries.map(({ from, text }, index) => (
          <li key={index}>
            <Actor is={from === 'task' ? 'controller' : from} /> <span class="te-muted">{VERBS[from]}</span>{' '}
            {text}
          </li>
        ))}
      </ol>
    </div>
  );
}

function Loop({ cell, work, save, reset }: ViewProps<Work>): JSX.Element {
  const seed = work.seed ?? cell.options.seed;
  const hasRuntime = work.hasRuntime ?? cell.options.preset !== RUNTIME_OFF;
  const beats = runLoop(seed, hasRuntime);
  const past = beats.slice(0, work.steps);
  const now = past.at(-1);
  const next = beats[past.length];
  const hasPredictor = cell.options.preset !== RUNTIME_OFF;

  const step = (): void => {
    if (!next) return;
    const isLast = past.length + 1 === beats.length;
    save({
      steps: past.length + 1,
      ...(isLast && { finished: true }),
      ...(isLast && !hasRuntime && { finishedOff: true }),
    });
    const aside =
      past.length === 0 && hasPredictor ? `The predictor answers “${predict()}”. The agent: ` : '';
    cell.announce(`${aside}${next.says} ${next.entry?.text ?? ''}`, true);
  };
  const turnRuntime = (): void => {
    save({ hasRuntime: !hasRuntime, steps: 0 });
    cell.announce(`The runtime is ${hasRuntime ? 'off' : 'on'}. Back at the start.`, true);
  };

  return (
    <>
      <p class="te-task">{questionAbout(orderFor(seed))}</p>
      <div class="te-pair te-machines">
        {hasPredictor && (
          <div class="te-panel">
            <p class="te-label">Predictor</p>
            <p class="te-loop-line">
              <span>question</span> <Icon name="next" /> <i>guess</i> <Icon name="next" />
              <b>{now ? predict() : '?'}</b>
            </p>
            <p class="te-loop-says">{now ? 'Most orders have, so it says so.' : 'One input, one output.'}</p>
          </div>
        )}
        <div class="te-panel">
          <p class="te-label">Agent</p>
          <LoopDiagram beats={past} hasRuntime={hasRuntime} />
          <p class="te-loop-says">{now?.says ?? 'Observe, decide, act, and observe again.'}</p>
        </div>
      </div>
      <div class="te-row">
        {/* Step stays where it is at the end, so that one press too many does nothing. */}
        <RunButton data-repeats aria-disabled={!next} onClick={step}>
          Step
        </RunButton>
        <span class="te-muted">{`${past.length} of ${beats.length}`}</span>
        <Button kind={!next && hasRuntime && !work.finishedOff ? 'primary' : undefined} onClick={turnRuntime}>
          {hasRuntime ? 'Turn the runtime off' : 'Turn the runtime on'}
        </Button>
      </div>
      <State beats={past} />
      <Toolbar erases="your place in the loop" onReset={reset} />
    </>
  );
}

export default defineWidget('agent-loop', definition, (props) =>
  props.cell.options.preset === MADE_UP ? <Conversations {...props} /> : <Loop {...props} />,
);
