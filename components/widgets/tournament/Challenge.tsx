import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Button } from '../../controls/Button.tsx';
import { copyField } from '../../controls/copy-field.ts';
import { useCell } from '../../host/cell.ts';

/** Something to paste to a friend, where the course has an address that they can open. */
export function Challenge({ boast }: { boast: string }): JSX.Element | null {
  const link = useCell().host.link('finish/#the-tournament');
  const field = useRef<HTMLTextAreaElement>(null);
  const [said, setSaid] = useState('');
  const address = link && !link.startsWith('#') && new URL(link, location.href).href;
  if (!address) return null;
  return (
    <div class="te-panel">
      <textarea
        ref={field}
        class="te-challenge"
        aria-label="A challenge for a friend"
        readOnly
        rows={4}
        value={`${boast} ${address}`}
      />
      <p class="te-row">
        <Button onClick={() => field.current && copyField(field.current).then(setSaid)}>
          Copy this for a friend
        </Button>
        <span role="status">{said}</span>
      </p>
    </div>
  );
}
