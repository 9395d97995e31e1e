import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useCell } from '../host/cell.ts';
import { Button } from './Button.tsx';

interface Props {
  /** From a nudge to the answer. They start again from the first whenever the list changes. */
  readonly hints?: readonly string[] | undefined;
  onReset(): void;
  /** What Reset and other numbers erase, such as "your three cases". The undo says that it restores this. */
  readonly erases?: string | undefined;
  readonly onOtherNumbers?: (() => void) | undefined;
  readonly children?: ComponentChildren;
}

/** The foot of a widget: hints one at a time, other numbers, and Reset. */
export function Toolbar({ hints = [], onReset, erases, onOtherNumbers, children }: Props): JSX.Element {
  const { announce, undoable } = useCell();
  const about = hints.join();
  const [asked, setAsked] = useState({ about, count: 0 });
  const count = asked.about === about ? asked.count : 0;
  const next = hints[count];
  return (
    <div class="te-stack">
      {hints.slice(0, count).map((hint, index) => (
        <p key={hint} class="te-note" data-tone="controller" data-focus tabIndex={-1}>
          <span>
            <strong>{`Hint ${index + 1}.`}</strong> {hint}
          </span>
        </p>
      ))}
      <div class="te-row te-toolbar">
        {next && (
          <Button
            kind="quiet"
            onClick={() => {
              setAsked({ about, count: count + 1 });
              announce(next, true);
            }}
          >
            {count === 0 ? 'Hint' : 'Another hint'}
          </Button>
        )}
        {children}
        {onOtherNumbers && (
          <Button kind="quiet" onClick={() => undoable(onOtherNumbers, erases)}>
            Try other numbers
          </Button>
        )}
        <Button
          kind="quiet"
          onClick={() => {
            setAsked({ about, count: 0 });
            undoable(onReset, erases);
          }}
        >
          Reset
        </Button>
      </div>
    </div>
  );
}
