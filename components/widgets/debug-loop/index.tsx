import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { Icon } from '../../controls/Icon.tsx';
import { defineWidget, type ViewProps } from '../../host/define-widget.tsx';
import { readWork } from '../../host/saved-work.ts';
import { Cases } from './Cases.tsx';
import { Compare } from './Compare.tsx';
import { Plan } from './Plan.tsx';
import { useDebugger } from './use-debugger.ts';
import {
  work as definition,
  isFixed,
  isPlanned,
  MAIN_CASE,
  type Stage,
  stageOf,
  stages,
  type Work,
} from './work.ts';

const TITLES: Record<Stage, string> = { plan: 'Plan', run: 'Run', compare: 'Compare' };

function DebugLoop(props: ViewProps<Work>): JSX.Element {
  const { cell, work, save } = props;
  // Held here, so that Python stays up while the reader looks at another stage.
  const lazy = useDebugger();
  const line = useRef<HTMLOListElement>(null);
  const stage = stageOf(work);
  const isDone = {
    plan: isPlanned(work),
    run: isFixed(work.trials[MAIN_CASE]),
    compare: work.answerIsOpen !== undefined,
  };

  const goTo = (next: Stage): void => {
    const station = line.current?.querySelectorAll('button')[stages.indexOf(next)];
    station?.focus({ preventScroll: true });
    save({ stage: next });
    requestAnimationFrame(() => line.current?.scrollIntoView({ block: 'nearest' }));
  };
  const start = async (caseId: string): Promise<void> => {
    const loaded = await lazy.load();
    const trials = (): Work['trials'] => readWork(cell, definition).trials;
    if (!loaded) return;
    if (!trials()[caseId]) save({ trials: { ...trials(), [caseId]: { calls: [] } } });
    cell.announce('Loading Python.', true);
    if (!(await loaded.prepare())) cell.announce('Python did not load.', true);
    else if (trials()[caseId]?.calls.length === 0) cell.announce('Python is ready.', true);
  };
  const carryOut = (): void => {
    goTo('run');
    start(work.at ?? MAIN_CASE);
  };

  return (
    <>
      <ol class="te-debug-stages" aria-label="Stages" ref={line}>
        {stages.map((each, index) => (
          <li key={each}>
            <button
              type="button"
              aria-current={each === stage ? 'step' : undefined}
              onClick={() => goTo(each)}
            >
              <i aria-hidden="true">{isDone[each] ? <Icon name="pass" /> : index + 1}</i>
              {TITLES[each]}
            </button>
          </li>
        ))}
      </ol>
      {stage === 'plan' && <Plan {...props} onStart={carryOut} />}
      {stage === 'run' && <Cases {...props} lazy={lazy} onStart={start} onCompare={() => goTo('compare')} />}
      {stage === 'compare' && <Compare {...props} lazy={lazy} onPlan={() => goTo('plan')} />}
    </>
  );
}

export default defineWidget('debug-loop', definition, DebugLoop);
