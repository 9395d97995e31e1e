import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';

interface Props {
  readonly summary: ComponentChildren;
  readonly children: ComponentChildren;
}

/** A `<details>` whose content is not rendered while it is closed. */
export function Disclosure({ summary, children }: Props): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{summary}</summary>
      {isOpen && <div class="te-stack">{children}</div>}
    </details>
  );
}
