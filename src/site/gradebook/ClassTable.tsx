import type { JSX } from 'preact';
import type { OutlinePart } from '../course/outline-types.ts';
import { debuggingIn } from '../work/rerun/code-work.ts';
import { type Column, shownMark, totalFor } from './export/columns.ts';
import type { Sheet } from './export/csv.ts';
import type { HandIn } from './intake/hand-in.ts';
import { MarkView, totalInWords } from './MarkView.tsx';
import { flagsIn } from './marking/remarks.ts';

interface Props extends Sheet {
  onCount(id: string, isCounted: boolean): void;
  onOpen(handIn: HandIn): void;
}

const nameOf = ({ number, title }: OutlinePart): string => (number ? `Lesson ${number}` : title);

const hasPlan = ({ cells }: HandIn): boolean =>
  cells.some((each) => debuggingIn(each) && each.writing.length > 0);

export function ClassTable(props: Props): JSX.Element {
  const { handIns, columns, counted, remarks, onCount, onOpen } = props;
  const groups = [...Map.groupBy(columns, ({ part }) => part)];
  const firsts = new Set(groups.map(([, [first]]) => first));
  const edge = (column: Column): string | undefined => (firsts.has(column) ? 'edge' : undefined);
  const showsTyped = handIns.some(({ sender, row, typed }) => typed && (sender || row));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard has to be able to scroll it
    <section class="marks" aria-label="Marks" tabIndex={0}>
      <table>
        <thead>
          <tr>
            <th rowSpan={2} scope="col" class="who">
              Student
            </th>
            {showsTyped && (
              <th rowSpan={2} scope="col" class="typed">
                Typed name
              </th>
            )}
            <th rowSpan={2} scope="col" class="total">
              Total
            </th>
            {groups.map(([part, { length }]) => (
              <th key={part.slug} colSpan={length} scope="colgroup" class="edge group" title={part.title}>
                {nameOf(part)}
              </th>
            ))}
            <th rowSpan={2} scope="col" class="edge">
              Plan
            </th>
          </tr>
          <tr>
            {columns.map((column) => (
              <th key={column.id} scope="col" class={edge(column)} title={column.label}>
                {column.isGraded ? (
                  <label>
                    {column.short}
                    <input
                      type="checkbox"
                      aria-label={`Count ${column.label}`}
                      checked={counted.has(column.id)}
                      onChange={({ currentTarget }) => onCount(column.id, currentTarget.checked)}
                    />
                  </label>
                ) : (
                  column.short
                )}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {handIns.map((handIn) => (
            <tr key={handIn}>
              <th scope="row" class="who">
                <button
                  type="button"
                  class={handIn.label === handIn.path ? 'nameless' : undefined}
                  translate={false}
                  title={handIn.path}
                  onClick={() => onOpen(handIn)}
                >
                  {handIn.label}
                </button>
                {handIn.sender?.name && <small translate={false}>{handIn.sender.id}</small>}
                {flagsIn(remarks.get(handIn)).map((flag) => (
                  <small key={flag} class="flag">
                    {flag}
                  </small>
                ))}
              </th>
              {showsTyped && (
                <td class="typed" translate={false}>
                  {handIn.typed}
                </td>
              )}
              <td class="total">{totalInWords(totalFor(handIn, props))}</td>
              {columns.map((column) => (
                <td
                  key={column.id}
                  class={edge(column)}
                  data-uncounted={!counted.has(column.id) || undefined}
                >
                  <MarkView mark={shownMark(handIn, column.id, props)} />
                </td>
              ))}
              <td class="edge">
                {hasPlan(handIn) ? (
                  <button
                    type="button"
                    aria-label={`Read the plan of ${handIn.label}`}
                    onClick={() => onOpen(handIn)}
                  >
                    Read
                  </button>
                ) : (
                  <MarkView mark={{ kind: 'not played', summary: 'No plan was written.' }} />
                )}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
