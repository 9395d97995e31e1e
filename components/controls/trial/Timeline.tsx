import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { summariseValue } from '../../../src/core/describe/summary.ts';
import type { Attempt } from '../../../src/core/runtime/attempt.ts';
import type { TrialState } from '../../../src/core/runtime/state.ts';
import { Asked } from '../Asked.tsx';
import { Button } from '../Button.tsx';
import { CallName } from '../call/CallName.tsx';
import { CheckList } from '../call/CheckList.tsx';
import { ObservationCard } from '../call/ObservationCard.tsx';
import { RawHistory } from '../call/RawExchange.tsx';
import { Disclosure } from '../Disclosure.tsx';
import { Icon } from '../Icon.tsx';

interface Props<World> {
  readonly state: TrialState<World>;
  /** Without this, checks stay hidden until the trial stops. */
  onInspect?(attempt: Attempt): void;
  /** What inspecting shows until the trial stops, in place of the checks. */
  readonly inspection?: ((attempt: Attempt) => JSX.Element) | undefined;
}

/** The history: one line for each attempt, which opens to its observation and its checks. */
export function Timeline<World>({ state, onInspect, inspection }: Props<World>): JSX.Element | null {
  const { attempts, inspected, verdict, scenario } = state;
  const [askedAbout, setAskedAbout] = useState<number>();
  if (attempts.length === 0) return null;
  return (
    <div>
      <p class="te-label">History</p>
      <ol class="te-timeline" aria-label="History">
        {attempts.map((attempt) => {
          const { number, observation } = attempt;
          const isResult = observation.kind === 'result';
          const isOpenToView = verdict !== undefined || inspected.includes(number);
          return (
            <li key={number} onClickCapture={() => setAskedAbout(undefined)}>
              <Disclosure
                summary={
                  <>
                    <i>{number}</i>
                    <CallName of={attempt} tools={scenario.tools} />
                    <span class="te-status" data-tone={isResult ? 'tool' : 'fail'}>
                      <Icon name="next" /> {isResult ? summariseValue(observation) : observation.kind}
                    </span>
                  </>
                }
              >
                <ObservationCard attempt={attempt} scenario={scenario} />
                {isOpenToView && (
                  <Asked isJustNow={askedAbout === number}>
                    {inspection && !verdict ? inspection(attempt) : <CheckList attempt={attempt} />}
                  </Asked>
                )}
                {!isOpenToView && onInspect && (
                  <p>
                    <Button
                      kind="quiet"
                      onClick={() => {
                        setAskedAbout(number);
                        onInspect(attempt);
                      }}
                    >{`${inspection ? 'Inspect' : 'Run the checks on'} attempt ${number}`}</Button>
                  </p>
                )}
              </Disclosure>
            </li>
          );
        })}
      </ol>
      <RawHistory state={state} />
    </div>
  );
}
