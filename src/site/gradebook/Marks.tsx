// The table, with the ways to search, sort and page through it.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { countOf, formatNumber } from '../../core/text/words.ts';
import { ClassTable } from './ClassTable.tsx';
import { markIn, totalFor } from './export/columns.ts';
import type { Sheet } from './export/csv.ts';
import type { HandIn } from './intake/hand-in.ts';
import { folded } from './intake/names.ts';
import { Legend } from './MarkView.tsx';
import { flagsIn } from './marking/remarks.ts';

interface Props extends Sheet {
  /** The columns that the course's own rule counts. They show even if nobody has played them. */
  readonly usual: ReadonlySet<string>;
  onCount(id: string, isCounted: boolean): void;
  onOpen(handIn: HandIn): void;
}

const PAGE = 150;

/** Each gives a number to sort by, smallest first. Ties stay in the order of their names. */
const ORDERS: Record<string, (handIn: HandIn, sheet: Sheet) => number> = {
  Name: () => 0,
  'Lowest total': (handIn, sheet) => totalFor(handIn, sheet).least,
  'Most flags': (handIn, { remarks }) => -flagsIn(remarks.get(handIn)).length,
};

export function Marks({ usual, ...props }: Props): JSX.Element {
  const [query, setQuery] = useState('');
  const [order, setOrder] = useState('Name');
  const [start, setStart] = useState(0);
  const wanted = folded(query.trim());
  const found = props.handIns
    .filter(
      ({ label, typed, path, row }) =>
        !wanted || folded(`${label} ${typed} ${path} ${row?.number ?? ''}`).includes(wanted),
    )
    .map((handIn) => ({ handIn, rank: ORDERS[order]?.(handIn, props) ?? 0 }))
    .sort((left, right) => left.rank - right.rank)
    .map(({ handIn }) => handIn);
  const from = start < found.length ? start : 0;
  const columns = props.columns.filter(
    ({ id }) =>
      usual.has(id) ||
      props.counted.has(id) ||
      props.handIns.some((each) => markIn(each, id).kind !== 'not played'),
  );
  const pages = Array.from({ length: Math.ceil(found.length / PAGE) }, (_, index) => index * PAGE);

  return (
    <>
      <p class="actions">
        <label>
          Find{' '}
          <input type="text" value={query} onInput={({ currentTarget }) => setQuery(currentTarget.value)} />
        </label>
        <label>
          Sort by{' '}
          <select value={order} onChange={({ currentTarget }) => setOrder(currentTarget.value)}>
            {Object.keys(ORDERS).map((name) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        </label>
        {pages.length > 1 && (
          <label>
            Rows{' '}
            <select value={from} onChange={({ currentTarget }) => setStart(Number(currentTarget.value))}>
              {pages.map((first) => (
                <option key={first} value={first}>
                  {formatNumber(first + 1)} to {formatNumber(Math.min(first + PAGE, found.length))}
                </option>
              ))}
            </select>
          </label>
        )}
        <span class="aside" role="status">
          {wanted && `${countOf(found.length, 'row')} found.`}
        </span>
      </p>
      <ClassTable {...props} handIns={found.slice(from, from + PAGE)} columns={columns} />
      <Legend />
      <details class="columns">
        <summary>What each column is</summary>
        <ul>
          {props.columns.map(({ id, label }) => (
            <li key={id}>{label}</li>
          ))}
        </ul>
        <p>An extra column shows once somebody has played it. The CSV has them all.</p>
      </details>
    </>
  );
}
