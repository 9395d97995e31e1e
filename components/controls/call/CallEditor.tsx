import type { ComponentChildren, JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import {
  type CallFields,
  type Field,
  fieldsFor,
  fromFields,
  toFields,
} from '../../../src/core/describe/fields.ts';
import type { Tool } from '../../../src/core/runtime/tool.ts';
import { readJson } from '../../../src/core/text/read-json.ts';
import { AS_IS } from '../../host/as-is.ts';
import { useCell } from '../../host/cell.ts';
import { Button } from '../Button.tsx';
import { ArgumentField, Choice } from './ArgumentField.tsx';

interface Props<World> {
  readonly text: string;
  readonly tools: readonly Tool<World>[];
  /** Shown in place of the fields while the text is not a plain call. */
  readonly instead?: ComponentChildren;
  onChange(text: string): void;
}

const VIEWS = ['Fields', 'JSON'] as const;

/** One call in two views, fields and JSON: both where there is room, else one. The text is what gets sent. */
export function CallEditor<World>({ text, tools, instead, onChange }: Props<World>): JSX.Element {
  const { id } = useCell();
  const area = useRef<HTMLTextAreaElement>(null);
  // A half-typed number is not valid JSON, so the fields that wrote the text are remembered beside it.
  const written = useRef<{ text: string; form: CallFields }>();
  // Values from other tools' fields, so that choosing a tool and coming back loses nothing.
  const seen = useRef<readonly Field[]>([]);

  const form = written.current?.text === text ? written.current.form : toFields(text);
  const tool = tools.find(({ name }) => name === form?.tool);
  const [chosen, choose] = useState<(typeof VIEWS)[number]>('Fields');
  const view = form ? chosen : 'JSON';
  const reading = readJson(text);
  const { span, fixed } = reading.ok ? {} : reading;

  const write = (next: CallFields): void => {
    written.current = { text: fromFields(next), form: next };
    onChange(written.current.text);
  };
  const chooseTool = (name: string): void => {
    const other = tools.find((each) => each.name === name);
    seen.current = [...seen.current, ...(form?.fields ?? [])];
    if (other) write({ tool: name, fields: fieldsFor(other, seen.current) });
  };

  return (
    <div class="te-stack" data-view={view}>
      <fieldset class="te-views" aria-label="Show the call as">
        {VIEWS.map((name) => (
          <label key={name} class="te-button">
            <input
              type="radio"
              name={`${id} view`}
              checked={name === view}
              disabled={!form && name !== view}
              onChange={() => choose(name)}
            />
            {name}
          </label>
        ))}
      </fieldset>
      <div class="te-pair">
        {form ? (
          <div class="te-stack te-fields">
            <Choice
              label="tool"
              value={form.tool}
              choices={tools.map(({ name }) => name)}
              onChange={chooseTool}
            />
            {form.fields.map((field) => (
              <ArgumentField
                key={field.name}
                field={field}
                tool={tool}
                onChange={(changed) =>
                  write({ ...form, fields: form.fields.map((each) => (each === field ? changed : each)) })
                }
              />
            ))}
          </div>
        ) : (
          <div class="te-stack te-fields te-muted">
            {instead ?? 'The fields come back when the JSON is a plain call again.'}
          </div>
        )}
        <textarea
          ref={area}
          class="te-input te-json"
          translate={AS_IS}
          aria-label="The call as JSON"
          aria-invalid={!reading.ok}
          rows={Math.max(4, Math.min(text.split('\n').length, 10))}
          spellcheck={false}
          autocapitalize="off"
          autocomplete="off"
          autocorrect="off"
          value={text}
          onFocus={() => choose('JSON')}
          onInput={(event) => onChange(event.currentTarget.value)}
        />
      </div>
      <div aria-live="polite" class="te-slip">
        {!reading.ok && (
          <div class="te-note" data-tone="fail">
            <p>{reading.message}</p>
            {span && (
              <code translate={AS_IS} aria-hidden="true">
                {text.slice(Math.max(0, span.offset - 24), span.offset).replace(/.*\n/s, '')}
                <mark>{text.slice(span.offset, span.offset + Math.min(span.length, 40)) || ' '}</mark>
                {text.slice(span.offset + span.length, span.offset + span.length + 16).split('\n')[0]}
              </code>
            )}
            <p class="te-row te-muted">
              {fixed && (
                <Button
                  onClick={() => {
                    onChange(fixed);
                    area.current?.focus();
                  }}
                >
                  Fix it
                </Button>
              )}
              You can also run it as it is.
            </p>
          </div>
        )}
      </div>
    </div>
  );
}
