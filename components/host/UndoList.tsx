import type { JSX } from 'preact';
import type { Bin, Erased } from './undo.ts';

interface Props {
  readonly bin: Bin;
  /** The class of its buttons, where it stands outside a widget. */
  readonly button?: string;
  announce(message: string): void;
}

/** The way back from each erasure, with what it restores. Only the latest is in view. */
export function UndoList({ bin, button = 'te-button', announce }: Props): JSX.Element | null {
  const [latest, ...earlier] = bin.list();
  if (!latest) return null;
  const offer = (erased: Erased): JSX.Element => (
    <p class="te-row">
      <button
        type="button"
        class={button}
        onClick={() => {
          bin.restore(erased);
          announce(`Restored ${erased.what}`);
        }}
      >
        Bring my work back
      </button>{' '}
      <span class="te-muted">{`Restores ${erased.what}`}</span>{' '}
      <button
        type="button"
        class={button}
        data-kind="quiet"
        onClick={() => {
          bin.forget(erased);
          announce('Forgotten.');
        }}
      >
        Forget it
      </button>
    </p>
  );
  return (
    <div class="te-stack te-undo">
      {offer(latest)}
      {earlier.length > 0 && (
        <details>
          <summary class="te-muted">Erased before that</summary>
          <div class="te-stack">{earlier.map(offer)}</div>
        </details>
      )}
    </div>
  );
}
