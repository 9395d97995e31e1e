import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { saveFile } from '../../../components/controls/save-file.ts';
import { dayOf } from '../work/work-file.ts';
import { type Sheet, writeCsv } from './export/csv.ts';
import { type Separator, separatorFor } from './export/separator.ts';

export function Download({ sheet, isMain }: { sheet: Sheet; isMain: boolean }): JSX.Element {
  const [separator, setSeparator] = useState(() => separatorFor(navigator.language));
  const download = (): void =>
    saveFile(
      `tools-and-evidence-grades-${dayOf(new Date())}.csv`,
      new Blob([writeCsv(sheet, separator)], { type: 'text/csv;charset=utf-8' }),
    );
  return (
    <p class="actions">
      <button type="button" class={isMain ? 'button primary' : 'button'} onClick={download}>
        Download the CSV
      </button>
      <select
        aria-label="Between the CSV’s fields"
        value={separator}
        onChange={({ currentTarget }) => setSeparator(currentTarget.value as Separator)}
      >
        <option value=",">with commas</option>
        <option value=";">with semicolons</option>
      </select>
    </p>
  );
}
