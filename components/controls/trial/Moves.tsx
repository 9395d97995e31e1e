import type { JSX } from 'preact';
import type { Guide } from '../../../src/core/describe/guide.ts';
import type { Attempt } from '../../../src/core/runtime/attempt.ts';
import type { Move } from '../../../src/core/runtime/moves.ts';
import { attemptsLeft, type TrialState } from '../../../src/core/runtime/state.ts';
import { pretty } from '../../../src/core/text/json.ts';
import { Button } from '../Button.tsx';
import { StopChoice } from './StopChoice.tsx';

interface Props<World> {
  readonly state: TrialState<World>;
  readonly last: Attempt;
  readonly guide: Guide<World>;
  readonly advice?: string | undefined;
  onMove(move: Move): void;
  onEdit(text: string): void;
}

/** Retry, repair, switch, inspect and stop. */
export function Moves<World>({ state, last, guide, advice, onMove, onEdit }: Props<World>): JSX.Element {
  const isSpent = attemptsLeft(state) === 0;
  const other = guide.switched(last.call);
  const invited = isSpent ? [] : (guide.invitedBy?.(last) ?? []);
  return (
    <div class="te-stack" data-show>
      {advice ? <p class="te-lab-coach">{advice}</p> : <p class="te-label">Your move</p>}
      {invited.length > 0 && (
        <p class="te-row">
          {invited.map(({ label, call }) => (
            <Button key={label} onClick={() => onMove({ call: pretty(call) })}>
              {label}
            </Button>
          ))}
        </p>
      )}
      <div class="te-lab-moves">
        <Button
          icon="retry"
          disabled={isSpent}
          title="Send the same call again"
          onClick={() => onMove({ call: last.text })}
        >
          Retry
        </Button>
        <Button
          icon="repair"
          disabled={isSpent}
          title="Edit the call, then run it"
          onClick={() => onEdit(last.text)}
        >
          Repair
        </Button>
        <Button
          icon="switch"
          disabled={isSpent || !other}
          title={
            guide.switchOpensEditor ? 'Choose another tool' : 'Send the same arguments to a compatible tool'
          }
          onClick={() => (guide.switchOpensEditor ? onEdit(pretty(other)) : onMove({ call: pretty(other) }))}
        >
          Switch
        </Button>
        <Button
          icon="inspect"
          title="Look closely. It costs no attempt"
          onClick={() => onMove({ inspect: last.number })}
        >
          Inspect
        </Button>
        <StopChoice onStop={(stop) => onMove({ stop })} />
      </div>
    </div>
  );
}
