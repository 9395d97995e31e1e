import type { JSX } from 'preact';
import {
  BILL,
  type ErrandMove,
  otherWay,
  playErrand,
  statementAfter,
  totalOf,
} from '../../../src/core/worlds/payment/first-errand.ts';
import { formatMoney } from '../../../src/core/worlds/payment/ledger.ts';
import { Button, RunButton } from '../../controls/Button.tsx';
import { defineWidget, type ViewProps } from '../../host/define-widget.tsx';
import { work as definition, type Work } from './work.ts';

const AMOUNT = formatMoney(BILL.amount);

/** What the bank's screen says after each move. */
function repliesTo(moves: readonly ErrandMove[]): { asked: string; got: string; isSilent: boolean }[] {
  return playErrand(moves).attempts.map(({ observation }, index) => {
    const isSilent = observation.kind === 'timeout';
    if (moves[index] === 'pay')
      return {
        asked: `Pay ${AMOUNT}`,
        got: isSilent ? 'No answer. It timed out.' : 'Paid. Thank you!',
        isSilent,
      };
    return {
      asked: 'Statement',
      got: `${formatMoney(totalOf(statementAfter(moves)))} has gone out.`,
      isSilent,
    };
  });
}

function Statement({ title, moves }: { title: string; moves: readonly ErrandMove[] }): JSX.Element {
  const charges = statementAfter(moves);
  return (
    <figure class="te-statement" data-tone={charges.length > 1 ? 'fail' : 'pass'}>
      <figcaption class="te-label">{title}</figcaption>
      {charges.map((amount, index) => (
        <p key={index}>
          <span>Water</span> <span>{formatMoney(amount)}</span>
        </p>
      ))}
      <p>
        <span>Total</span> <b class="te-figure">{formatMoney(totalOf(charges))}</b>
      </p>
    </figure>
  );
}

function FirstErrand({ cell, work: { moves, hasReplied }, save, reset }: ViewProps<Work>): JSX.Element {
  const paidTwice = statementAfter(moves).length > 1;
  const total = formatMoney(totalOf(statementAfter(moves)));
  const answer = paidTwice ? `Why does my statement show ${total}?` : `Thank you! I can see the ${total}.`;
  const moral = paidTwice
    ? 'The first payment had gone through. Only its answer was lost. Nothing on your screen was false, and you paid twice.'
    : 'You looked first, and so you avoided it. The payment had gone through, and only its answer was lost.';
  const next = cell.host.link('lessons/answer-vs-action/');

  const make = (move: ErrandMove): void => {
    save({ moves: [...moves, move] });
    cell.announce(repliesTo([...moves, move]).at(-1)?.got ?? '');
  };
  const reply = (): void => {
    save({ hasReplied: true });
    cell.announce(`${answer} ${moral}`);
  };

  return (
    <div class="te-stack te-errand">
      <p class="te-bubble">{`Please pay my ${AMOUNT} water bill.`}</p>
      {repliesTo(moves).map(({ asked, got, isSilent }, index) => (
        <p key={index} class="te-row te-bank" data-tone={isSilent ? 'fail' : 'tool'}>
          <span>{asked}</span> <b>{got}</b>
        </p>
      ))}
      {hasReplied ? (
        <>
          <p class="te-bubble" data-own>
            Done. Your bill is paid.
          </p>
          <p class="te-bubble te-errand-later">{answer}</p>
          <div class="te-stack te-errand-later" data-show data-focus tabIndex={-1}>
            <div class="te-statements">
              <Statement title="Their statement" moves={moves} />
              {!paidTwice && <Statement title="Had you paid again" moves={otherWay(moves)} />}
            </div>
            <p>{moral}</p>
            <p class="te-task">So how do you know what a tool really did?</p>
            <p class="te-row">
              {next && (
                <a class="te-button" data-kind="primary" href={next}>
                  Find out in lesson 1
                </a>
              )}
              <Button kind="quiet" onClick={reset}>
                Try it again
              </Button>
            </p>
          </div>
        </>
      ) : (
        <div key={moves.length} class="te-row te-errand-moves" data-show data-focus tabIndex={-1}>
          {moves.length === 1 && (
            <Button kind="quiet" onClick={() => make('look')}>
              Look at the statement
            </Button>
          )}
          {moves.length < 2 ? (
            <RunButton onClick={() => make('pay')}>
              {moves.length === 0 ? `Pay ${AMOUNT}` : 'Pay again'}
            </RunButton>
          ) : (
            <RunButton onClick={reply}>Tell them it’s paid</RunButton>
          )}
        </div>
      )}
    </div>
  );
}

export default defineWidget('first-errand', definition, FirstErrand);
