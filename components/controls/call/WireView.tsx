// Loaded on demand by RawExchange. No lesson's widget may import it, or JSON Schema joins that lesson's first load.
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { pretty } from '../../../src/core/text/json.ts';
import { declare } from '../../../src/core/wire/exchange.ts';
import { formatNames, type WireFormat, wireFormats } from '../../../src/core/wire/formats.ts';
import { type History, remarkOn, writeWire } from '../../../src/core/wire/write.ts';
import { useCell } from '../../host/cell.ts';
import { Button } from '../Button.tsx';
import { copyField } from '../copy-field.ts';

export interface WireViewProps extends History {
  /** What is shown, such as "attempt 2". */
  readonly subject: string;
  /** Without this, nothing shows until a format is chosen. */
  readonly opensOn?: WireFormat;
}

function Listing({ label, text }: { label: string; text: string }): JSX.Element {
  const { announce } = useCell();
  const listing = useRef<HTMLTextAreaElement>(null);
  const [copied, setCopied] = useState({ text: '', message: '' });
  const copy = async (): Promise<void> => {
    const message = listing.current ? await copyField(listing.current) : '';
    setCopied({ text, message });
    announce(message, true);
  };
  return (
    <>
      <textarea ref={listing} class="te-code te-listing" aria-label={label} readOnly rows={16} value={text} />
      <p class="te-row">
        <Button onClick={copy}>Copy</Button> {copied.text === text && copied.message}
      </p>
    </>
  );
}

export default function WireView({ subject, opensOn, ...history }: WireViewProps): JSX.Element {
  const [shown, setShown] = useState<WireFormat | 'schemas' | undefined>(opensOn);
  const choices = history.tools.length > 0 ? (['schemas', ...wireFormats] as const) : wireFormats;
  const schemas = (): string => {
    const declared = history.tools.map(declare);
    return pretty(declared.length === 1 ? declared[0] : declared);
  };
  return (
    <fieldset class="te-stack te-wire">
      <legend class="te-muted">{`See ${subject} on the wire`}</legend>
      <div class="te-row">
        {choices.map((choice) => (
          <Button
            key={choice}
            aria-pressed={choice === shown}
            onClick={() => setShown(choice === shown ? undefined : choice)}
          >
            {choice === 'schemas' ? 'JSON Schemas' : formatNames[choice]}
          </Button>
        ))}
      </div>
      {shown === 'schemas' ? (
        <>
          <p class="te-muted">
            The schema gate holds a call’s arguments to “input”, and the format check holds a response to
            “output”.
          </p>
          <Listing label={`Schemas for ${subject}`} text={schemas()} />
        </>
      ) : (
        shown && (
          <>
            <p class="te-muted">{remarkOn(shown, history.attempts)}</p>
            <Listing
              label={`${formatNames[shown]} messages for ${subject}`}
              text={pretty(writeWire(shown, history))}
            />
          </>
        )
      )}
    </fieldset>
  );
}
