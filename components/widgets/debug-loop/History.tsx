import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Line, Session } from '../../../src/engines/python/debugger.ts';
import { CheckList } from '../../controls/call/CheckList.tsx';
import { RawExchange, RawHistory } from '../../controls/call/RawExchange.tsx';
import { AS_IS } from '../../host/as-is.ts';
import { useCell } from '../../host/cell.ts';
import { Headline, Output } from './Output.tsx';

interface Props {
  readonly line: Line;
  readonly session: Session;
}

export function Observed({ line: { attempt, entry }, session }: Props): JSX.Element {
  return (
    <>
      <Output entry={entry} />
      {useCell().host.isTechnical() && <RawExchange attempt={attempt} scenario={session.state.scenario} />}
    </>
  );
}

function HistoryLine({ line, session }: Props): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const { attempt, entry, isOld } = line;
  return (
    <li>
      <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
        <summary>
          <i>{attempt.number}</i>
          <span>
            <code translate={AS_IS}>{entry.tool}</code> {entry.summary}
          </span>
          <Headline entry={entry} />
          {isOld && (isOpen || session.state.verdict) && (
            <span class="te-debug-old">old receipt: revision {entry.revision}</span>
          )}
        </summary>
        {isOpen && (
          <div class="te-stack">
            <Observed line={line} session={session} />
            {isOld && (
              <p class="te-muted">These were its checks at the time. The files have changed since.</p>
            )}
            <CheckList attempt={attempt} />
          </div>
        )}
      </details>
    </li>
  );
}

export function History({ session }: { session: Session }): JSX.Element | null {
  if (session.lines.length === 0) return null;
  return (
    <div>
      <p class="te-label">{`History · the files are at revision ${session.state.world.revision}`}</p>
      <ol class="te-timeline" aria-label="History">
        {session.lines.map((line) => (
          <HistoryLine key={line.attempt.number} line={line} session={session} />
        ))}
      </ol>
      <RawHistory state={session.state} />
    </div>
  );
}
