import type { JSX } from 'preact';
import { choicesFor, type Field } from '../../../src/core/describe/fields.ts';
import type { Tool } from '../../../src/core/runtime/tool.ts';
import { shorten } from '../../../src/core/text/words.ts';
import { AS_IS } from '../../host/as-is.ts';
import { Select } from '../Select.tsx';

interface ChoiceProps {
  readonly label: string;
  readonly value: string;
  readonly choices: readonly string[];
  onChange(value: string): void;
}

/** A value that is not among the choices is listed too, so that the field never hides what the JSON says. */
export function Choice({ label, value, choices, onChange }: ChoiceProps): JSX.Element {
  return (
    <div class="te-field">
      <code translate={AS_IS} aria-hidden="true">
        {label}
      </code>
      <Select
        label={label}
        translate={AS_IS}
        value={value}
        of={[...new Set([...choices, value])]}
        show={shorten}
        onChange={onChange}
      />
    </div>
  );
}

const KINDS = ['number', 'text'] as const;

interface Props<World> {
  readonly field: Field;
  readonly tool: Tool<World> | undefined;
  onChange(field: Field): void;
}

export function ArgumentField<World>({ field, tool, onChange }: Props<World>): JSX.Element {
  const { typed, holds } = field;
  const name = shorten(field.name, 20) || '(unnamed)';
  const choices = holds === 'text' ? choicesFor(tool, field.name) : undefined;
  if (choices) {
    return (
      <Choice
        label={name}
        value={typed}
        choices={choices}
        onChange={(value) => onChange({ ...field, typed: value })}
      />
    );
  }
  return (
    <div class="te-field">
      <code translate={AS_IS} aria-hidden="true">
        {name}
      </code>
      <span class="te-typed" data-holds={holds}>
        <input
          class="te-input"
          aria-label={name}
          autocapitalize="off"
          autocomplete="off"
          spellcheck={false}
          value={typed}
          onInput={(event) => onChange({ ...field, typed: event.currentTarget.value })}
        />
      </span>
      <Select
        class="te-input te-holds"
        label={`Type of ${name}`}
        value={holds}
        of={KINDS}
        onChange={(kind) => onChange({ ...field, holds: kind })}
      />
    </div>
  );
}
