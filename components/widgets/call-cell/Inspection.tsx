import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Attempt } from '../../../src/core/runtime/attempt.ts';
import { areaOfReceipt } from '../../../src/core/worlds/arithmetic/area.ts';
import type { LabState } from '../../../src/core/worlds/lab/record.ts';
import { Asked } from '../../controls/Asked.tsx';
import { Button } from '../../controls/Button.tsx';
import { CheckList } from '../../controls/call/CheckList.tsx';
import { ObservationCard } from '../../controls/call/ObservationCard.tsx';
import { AreaModel } from './AreaModel.tsx';

interface Props {
  readonly state: LabState;
  readonly attempt: Attempt;
  onInspect(): void;
}

/** What came back, and then, when the reader asks, the checks on it. */
export function Inspection({ state, attempt, onInspect }: Props): JSX.Element {
  const [isAsked, setAsked] = useState(false);
  const isInspected = state.inspected.includes(attempt.number);
  const area = areaOfReceipt(attempt.observation);
  if (isAsked && !isInspected) setAsked(false);
  return (
    <>
      <div class="te-stack" data-show data-focus tabIndex={-1}>
        <ObservationCard attempt={attempt} scenario={state.scenario} />
        {attempt.response !== undefined && !isInspected && (
          <p>
            <Button
              icon="inspect"
              onClick={() => {
                setAsked(true);
                onInspect();
              }}
            >
              Inspect the response
            </Button>
          </p>
        )}
      </div>
      {isInspected && (
        <Asked isJustNow={isAsked}>
          <div data-show>
            <CheckList attempt={attempt} />
          </div>
          {area && <AreaModel area={area} />}
        </Asked>
      )}
    </>
  );
}
