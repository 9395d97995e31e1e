import type { JSX } from 'preact';
import type { HistoryLine } from '../../../src/core/describe/lines.ts';
import { AS_IS } from '../../host/as-is.ts';
import { Actor } from '../Actor.tsx';

/** One attempt: the call, and under it what came back. It goes in an element of the class `te-call-line`. */
export function Line({ line }: { line: HistoryLine }): JSX.Element {
  return (
    <>
      <i>{line.number}</i>
      <span translate={AS_IS}>
        <code translate={AS_IS}>{line.tool}</code> {line.asked}
      </span>
      <b data-tone={line.from}>
        <Actor is={line.from} /> <span>{line.got}</span>
      </b>
    </>
  );
}

export function Lines({ lines }: { lines: readonly HistoryLine[] }): JSX.Element {
  return (
    <ol class="te-calls" aria-label="History">
      {lines.map((line) => (
        <li key={line.number} class="te-call-line">
          <Line line={line} />
        </li>
      ))}
    </ol>
  );
}
