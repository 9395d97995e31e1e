import type { JSX } from 'preact';
import type { Case, Exchange } from '../../../src/core/exercises/case.ts';
import { shorten } from '../../../src/core/text/words.ts';
import { AS_IS } from '../../host/as-is.ts';
import { Status } from '../Status.tsx';
import { Verbatim } from '../Verbatim.tsx';

const FIELDS = ['value', 'request', 'revision', 'note'] as const;

function Line({ exchange }: { exchange: Exchange }): JSX.Element {
  const { tool, kind, ran, message, isAtFault } = exchange;
  return (
    <li data-at-fault={isAtFault}>
      <p>
        <code translate={AS_IS}>{tool}</code> {exchange.arguments}
      </p>
      {ran !== undefined && <p class="te-muted">{ran ? `Ran: ${ran}` : 'No tool ran'}</p>}
      <div class="te-row te-seen" data-tone={kind === 'result' ? 'tool' : 'runtime'}>
        <b class="te-label">{kind}</b>
        {FIELDS.map(
          (name) =>
            exchange[name] && (
              <span key={name}>
                <code translate={AS_IS}>{name}</code> {exchange[name]}
              </span>
            ),
        )}
        {message && <span>{message}</span>}
      </div>
    </li>
  );
}

/** One case: what was called, what came back, and what the reader's code made of it. */
export function CaseView({ shown, isGraded }: { shown: Case; isGraded: boolean }): JSX.Element {
  const { title, status, task, history, returned, why, mistake, printed } = shown;
  return (
    <section class="te-panel" aria-label={`Case: ${title}`}>
      <p>
        <b>{title}.</b> {task && `The task: ${task}`}
      </p>
      {history.length > 0 ? (
        <ol class="te-stack te-exchanges" aria-label="History">
          {history.map((exchange, index) => (
            <Line key={index} exchange={exchange} />
          ))}
        </ol>
      ) : (
        task && <p class="te-muted">The history is empty: no call reached the runtime.</p>
      )}
      {returned && (
        <p>
          Your code returned <code translate={AS_IS}>{returned}</code>
        </p>
      )}
      {printed && <Verbatim text={shorten(printed, 4000)} />}
      {isGraded && (
        <p>
          <Status of={status} /> {why} {mistake?.message}
        </p>
      )}
    </section>
  );
}
