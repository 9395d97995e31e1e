// One trial of the reader's controller, an attempt at a time.

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { RoundResult, Turn } from '../../../src/core/controller/score.ts';
import { shorten } from '../../../src/core/text/words.ts';
import { Actor } from '../../controls/Actor.tsx';
import { Button } from '../../controls/Button.tsx';
import { CallName } from '../../controls/call/CallName.tsx';
import { CheckList } from '../../controls/call/CheckList.tsx';
import { ObservationCard } from '../../controls/call/ObservationCard.tsx';
import { Status } from '../../controls/Status.tsx';
import { Verbatim } from '../../controls/Verbatim.tsx';
import { AS_IS } from '../../host/as-is.ts';
import { useCell } from '../../host/cell.ts';

function describeMove({ move }: Turn): string {
  if ('call' in move) return shorten(move.call, 300);
  if ('stop' in move) return JSON.stringify(move);
  return `No move${move.fault.line ? `: it failed at line ${move.fault.line}` : ''}.`;
}

export function RoundHistory({ result, isGraded }: { result: RoundResult; isGraded: boolean }): JSX.Element {
  const { announce } = useCell();
  const { round, turns, status, message, world } = result;
  const { tools, task } = round.scenario;
  const [chosen, setChosen] = useState(0);
  const touchesWorld =
    round.group === 'payment' || turns.some(({ attempt }) => attempt.checks.permission === 'fail');
  const turn = turns[chosen] ?? turns[0];
  return (
    <section class="te-panel" aria-label={`History of ${round.title}`}>
      <p class="te-task">{task.text}</p>
      {isGraded && (
        <p>
          <Status of={status} /> {message} {touchesWorld && <span class="te-muted">{world}</span>}
        </p>
      )}
      <div class="te-row">
        {turns.map((each, index) => (
          <Button
            key={index}
            aria-pressed={each === turn}
            onClick={() => {
              setChosen(index);
              announce(
                `Attempt ${index + 1}: ${each.attempt.observation.kind}. Then: ${describeMove(each)}`,
                true,
              );
            }}
          >{`Attempt ${index + 1}`}</Button>
        ))}
      </div>
      {turn && (
        <>
          <p class="te-muted">
            {turn === turns[0] ? 'The opening call' : 'Your call'}:{' '}
            <CallName of={turn.attempt} tools={tools} />
          </p>
          <ObservationCard attempt={turn.attempt} scenario={round.scenario} />
          <CheckList attempt={turn.attempt} />
          <div class="te-note" data-tone="controller">
            <p class="te-label">
              <Actor is="controller" /> Your controller returned
            </p>
            <code translate={AS_IS}>{describeMove(turn)}</code>
            {turn.printed && <Verbatim text={shorten(turn.printed, 4000)} />}
          </div>
        </>
      )}
    </section>
  );
}
