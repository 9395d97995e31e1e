import type { JSX } from 'preact';
import { nextSeed } from '../../../src/core/rounds/seed.ts';
import { type Beat, predictorFor, runLoop } from '../../../src/core/worlds/lab/loop.ts';
import { Actor } from '../../controls/Actor.tsx';
import { RunButton } from '../../controls/Button.tsx';
import { Toolbar } from '../../controls/Toolbar.tsx';
import { defineWidget, type ViewProps } from '../../host/define-widget.tsx';
import { Conversations } from './Conversations.tsx';
import { LoopDiagram, PredictorDiagram } from './Diagrams.tsx';
import { work as definition, MADE_UP, RUNTIME_OFF, type Work } from './work.ts';

const VERBS = { task: 'was asked', controller: 'proposed', runtime: 'observed', tool: 'observed' } as const;

function State({ beats }: { beats: readonly Beat[] }): JSX.Element {
  const entries = beats.flatMap(({ entry }) => entry ?? []);
  return (
    <div class="te-note">
      <p class="te-label">The agent’s state</p>
      <ol class="te-loop-state">
        {entries.map(({ from, text }, index) => (
          <li key={index}>
            <Actor is={from === 'task' ? 'controller' : from} /> <span class="te-muted">{VERBS[from]}</span>{' '}
            {text}
          </li>
        ))}
        {entries.length === 0 && <li class="te-muted">Empty so far.</li>}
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
  const predictor = predictorFor(seed);

  const step = (): void => {
    save({ steps: next ? past.length + 1 : 0, ...(past.length + 1 === beats.length && { finished: true }) });
    const aside =
      past.length === 0 && !cell.options.preset
        ? `The predictor answers ${predictor.answer}. The agent, `
        : '';
    cell.announce(
      next
        ? `${aside}${next.phase}: ${next.says} ${next.entry?.text ?? next.answer ?? ''}`
        : 'Back at the start.',
    );
  };

  return (
    <>
      <p class="te-task">What is {predictor.question}?</p>
      <div class="te-pair">
        {cell.options.preset !== RUNTIME_OFF && (
          <div class="te-panel">
            <p class="te-label">Predictor</p>
            <PredictorDiagram question={predictor.question} answer={now && predictor.answer} />
            <p class="te-loop-says">
              {now ? 'It estimated, and is finished. It keeps nothing.' : 'One input, one output.'}
            </p>
          </div>
        )}
        <div class="te-panel">
          <p class="te-label">Agent</p>
          <LoopDiagram beats={past} hasRuntime={hasRuntime} />
          <p class="te-loop-says">
            {now?.says ?? 'Observe, decide, act, and observe again.'}{' '}
            {now?.answer && (
              <>
                <strong>{now.answer}.</strong> The predictor said {predictor.answer}.
              </>
            )}
          </p>
        </div>
      </div>
      <div class="te-row">
        <RunButton data-repeats={next ? true : undefined} onClick={step}>
          {next ? 'Step' : 'Start again'}
        </RunButton>
        {past.length > 0 && (
          <span class="te-muted">
            {past.length} of {beats.length}
          </span>
        )}
        <label class="te-tick te-loop-switch">
          <input
            type="checkbox"
            checked={hasRuntime}
            onChange={() => save({ hasRuntime: !hasRuntime, steps: 0 })}
          />{' '}
          Runtime on
        </label>
      </div>
      <State beats={past} />
      <Toolbar
        erases="your place in the loop"
        onOtherNumbers={() => save({ seed: nextSeed(seed), steps: 0 })}
        onReset={reset}
      />
    </>
  );
}

export default defineWidget('agent-loop', definition, (props) =>
  props.cell.options.preset === MADE_UP ? <Conversations {...props} /> : <Loop {...props} />,
);
