import type { JSX } from 'preact';
import { isRecord } from '../../../src/core/text/json.ts';
import { AS_IS } from '../../host/as-is.ts';

/** Longer text is set as something to read, with its line breaks. */
const LONGEST_FIGURE = 60;

const isProse = (held: unknown): boolean => typeof held === 'string' && held.length > LONGEST_FIGURE;

const asText = (value: unknown): string =>
  typeof value === 'string' ? value : (JSON.stringify(value) ?? '');

function Rows({ rows }: { rows: readonly unknown[] }): JSX.Element {
  if (rows.length === 0 || !rows.every(isRecord)) return <>{rows.map(asText).join(', ') || 'none'}</>;
  const columns = [...new Set(rows.flatMap((row) => Object.keys(row)))];
  return (
    <table translate={AS_IS}>
      <thead>
        <tr>
          {columns.map((name) => (
            <th key={name}>{name}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, index) => (
          <tr key={index}>
            {columns.map((name) => (
              <td key={name}>{asText(row[name])}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** A result's fields, with a list of rows as a table. */
export function drawValue(value: unknown): JSX.Element {
  return (
    <dl class="te-scenario-value">
      {Object.entries(Object(value)).map(([name, held]) => (
        <div key={name}>
          <dt translate={AS_IS}>{name}</dt>
          <dd data-prose={isProse(held) || undefined} translate={isProse(held) || AS_IS}>
            {Array.isArray(held) ? <Rows rows={held} /> : asText(held)}
          </dd>
        </div>
      ))}
    </dl>
  );
}
