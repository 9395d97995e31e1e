import type { JSX } from 'preact';
import { type Report, scoreIn } from '../../src/core/rounds/report.ts';
import { asRecord, type Played } from '../../src/core/saved/played.ts';
import { AS_IS } from './as-is.ts';

interface Props {
  /** The report on an earlier play that outranks the one on screen. */
  readonly best: Report | undefined;
  readonly records: readonly Played[];
}

/** The scores that a cell holds besides the one on screen. */
export function Kept({ best, records }: Props): JSX.Element {
  return (
    <>
      {scoreIn(best) !== undefined && (
        <p class="te-muted" data-best>{`Your best so far stands. ${best?.summary}`}</p>
      )}
      {records.map(
        ({ report, work }, index) =>
          report && (
            <details key={index} data-record>
              <summary class="te-muted">{asRecord(report).summary}</summary>
              <div class="te-stack">
                <p class="te-muted">
                  This cell has changed since you played it, so that result is kept as a record. Your progress
                  stands. These were your moves:
                </p>
                <textarea
                  class="te-input"
                  readOnly
                  rows={6}
                  translate={AS_IS}
                  aria-label="Your earlier moves"
                  value={JSON.stringify(work)}
                />
              </div>
            </details>
          ),
      )}
    </>
  );
}
