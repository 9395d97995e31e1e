import { type ComponentChildren, createContext, type JSX } from 'preact';
import { useContext } from 'preact/hooks';
import { summariseValue } from '../../../src/core/describe/summary.ts';
import type { Attempt } from '../../../src/core/runtime/attempt.ts';
import type { Scenario } from '../../../src/core/runtime/scenario.ts';
import { formatInstant, shorten } from '../../../src/core/text/words.ts';
import { AS_IS } from '../../host/as-is.ts';
import { useCell } from '../../host/cell.ts';
import { RawExchange } from './RawExchange.tsx';

interface Props<World> {
  readonly attempt: Attempt;
  readonly scenario: Scenario<World>;
  /** The value drawn in the widget's own way. */
  readonly value?: ComponentChildren;
}

/** How a widget draws every value inside it, those in the history too. */
export const DrawValue = createContext<((value: unknown) => JSX.Element) | undefined>(undefined);

/** What the runtime handed back, and no more: it never shows the controller's checks. */
export function ObservationCard<World>({ attempt, scenario, value: drawn }: Props<World>): JSX.Element {
  const { host } = useCell();
  const { observation, call, response } = attempt;
  const tool = scenario.tools.find(({ name }) => name === call?.tool);
  const drawValue = useContext(DrawValue);
  const value = drawn ?? drawValue?.(observation.value);
  const isResult = observation.kind === 'result';
  return (
    <div class="te-note" data-tone={isResult ? 'tool' : 'fail'} data-observation={observation.kind}>
      <p class="te-label">{`Observation · ${observation.kind}`}</p>
      {isResult ? (
        <dl class="te-receipt">
          <div>
            <dt translate={AS_IS}>value</dt>
            <dd class={value ? undefined : 'te-figure'} translate={Boolean(value) || AS_IS}>
              {value ?? summariseValue(observation)}
            </dd>
          </div>
          <div>
            <dt translate={AS_IS}>request</dt>
            <dd translate={AS_IS}>{tool?.summarise(observation.request)}</dd>
          </div>
          {(['revision', 'rounded', 'timestamp', 'note'] as const).map(
            (name) =>
              name in observation && (
                <div key={name}>
                  <dt translate={AS_IS}>{name}</dt>
                  <dd translate={name === 'note' || AS_IS}>
                    {name === 'timestamp'
                      ? formatInstant(String(observation[name]))
                      : String(observation[name])}
                  </dd>
                </div>
              ),
          )}
        </dl>
      ) : (
        <p>{observation.message}</p>
      )}
      {observation.kind === 'malformed' && (
        <code translate={AS_IS}>{shorten(JSON.stringify(response) ?? '', 200)}</code>
      )}
      {host.isTechnical() && <RawExchange attempt={attempt} scenario={scenario} />}
    </div>
  );
}
