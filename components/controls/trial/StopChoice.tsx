import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type StopReason, stopReasons } from '../../../src/core/runtime/state.ts';
import { useCell } from '../../host/cell.ts';
import { Button } from '../Button.tsx';

/** Stop, which opens the three reasons for stopping. */
export function StopChoice({ onStop }: { onStop(reason: StopReason): void }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const { announce } = useCell();
  const toggle = (): void => {
    setOpen(!isOpen);
    if (!isOpen) announce('Why stop?');
  };
  return (
    <>
      <Button icon="stop" aria-expanded={isOpen} onClick={toggle}>
        Stop
      </Button>
      {isOpen && (
        <div class="te-note" data-tone="controller" data-show style="flex-basis:100%;grid-column:1/-1">
          <p>Why stop?</p>
          <p class="te-row">
            {stopReasons.map((reason) => (
              <Button
                key={reason}
                onClick={() => onStop(reason)}
              >{`Stop: ${reason.replace('-', ' ')}`}</Button>
            ))}
          </p>
        </div>
      )}
    </>
  );
}
