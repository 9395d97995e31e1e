import type { JSX } from 'preact';
import type { Attempt } from '../../../src/core/runtime/attempt.ts';
import type { Scenario } from '../../../src/core/runtime/scenario.ts';
import type { TrialState } from '../../../src/core/runtime/state.ts';
import { pretty } from '../../../src/core/text/json.ts';
import { shorten } from '../../../src/core/text/words.ts';
import { useCell } from '../../host/cell.ts';
import { useOnDemand } from '../../host/on-demand.ts';
import { Verbatim } from '../Verbatim.tsx';
import type { WireViewProps } from './WireView.tsx';

interface Props<World> {
  readonly attempt: Attempt;
  readonly scenario: Scenario<World>;
}

const loadView = (): Promise<typeof import('./WireView.tsx')> => import('./WireView.tsx');

function OnTheWire(props: WireViewProps): JSX.Element | null {
  const { loaded: view, problem } = useOnDemand(loadView);
  if (problem) return <p class="te-muted">The wire formats did not load. Reload to try again.</p>;
  if (!view) return <p hidden aria-busy />;
  return view.default ? <view.default {...props} /> : null;
}

/** Technical mode's view of one attempt. */
export function RawExchange<World>({ attempt, scenario }: Props<World>): JSX.Element | null {
  if (import.meta.env.IS_FRAME) return null;
  return (
    <>
      <div class="te-pair">
        <div class="te-stack">
          <p class="te-muted">Raw request</p>
          <Verbatim text={shorten(attempt.text, 2000)} />
        </div>
        <div class="te-stack">
          <p class="te-muted">Raw response</p>
          <Verbatim text={pretty(attempt.response ?? attempt.observation)} />
        </div>
      </div>
      <OnTheWire
        subject={`attempt ${attempt.number}`}
        task={scenario.task.text}
        tools={scenario.tools.filter(({ name }) => name === attempt.call?.tool)}
        attempts={[attempt]}
      />
    </>
  );
}

/** Technical mode's view of a whole history, once it is more than one attempt. */
export function RawHistory<World>({
  state: { scenario, attempts },
}: {
  state: TrialState<World>;
}): JSX.Element | null {
  if (import.meta.env.IS_FRAME || !useCell().host.isTechnical() || attempts.length < 2) return null;
  return (
    <OnTheWire
      subject="the whole history"
      task={scenario.task.text}
      tools={scenario.tools}
      attempts={attempts}
    />
  );
}
