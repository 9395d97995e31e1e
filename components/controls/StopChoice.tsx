import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type StopReason, stopReasons } from '../../src/runtime/state.ts';
import { Button } from './Button.tsx';

/** Stop, which opens the three reasons for stopping. */
export function StopChoice({ onStop }: { onStop(reason: StopReason): void }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button icon="stop" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        Stop
      </Button>
      {isOpen && (
        <div class="te-note" data-tone="controller" style="flex-basis:100%;grid-column:1/-1">
          <p>On what grounds?</p>
          <p class="te-row">
            {stopReasons.map((reason) => (
              <Button key={reason} onClick={() => onStop(reason)}>
                Stop: {reason.replace('-', ' ')}
              </Button>
            ))}
          </p>
        </div>
      )}
    </>
  );
}
