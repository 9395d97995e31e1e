// Two conversations that read alike, above the histories that tell them apart.

import type { JSX } from 'preact';
import { nextSeed } from '../../../src/core/rounds/seed.ts';
import {
  CONVERSATION_NAMES,
  isMadeUp,
  judgeAccusation,
  twoHistories,
  WORDS,
} from '../../../src/core/worlds/office/conversations.ts';
import { Actor } from '../../controls/Actor.tsx';
import { Button, RunButton } from '../../controls/Button.tsx';
import { Outcome } from '../../controls/Outcome.tsx';
import { Toolbar } from '../../controls/Toolbar.tsx';
import { Lines } from '../../controls/trial/Lines.tsx';
import { AS_IS } from '../../host/as-is.ts';
import type { ViewProps } from '../../host/define-widget.tsx';
import type { Work } from './work.ts';

export function Conversations({ cell, work, save, reset }: ViewProps<Work>): JSX.Element {
  const seed = work.seed ?? cell.options.seed;
  const histories = twoHistories(seed);
  const { hasLooked = false, accused } = work;
  const judgement = accused === undefined ? undefined : judgeAccusation(histories, accused, hasLooked);

  const look = (): void => {
    save({ hasLooked: true });
    cell.announce('Each conversation has the runtime’s record under it.');
  };
  const accuse = (index: 0 | 1): void => {
    save({ accused: index, finished: true });
    const { title, why } = judgeAccusation(histories, index, hasLooked);
    cell.announce(`${title}. ${why}`);
  };

  return (
    <>
      <p class="te-task">One of these emails was never sent. Find out which.</p>
      <div class="te-chats">
        {histories.map((attempts, index) => {
          const author = judgement && (isMadeUp(attempts) ? 'controller' : 'tool');
          const name = `Conversation ${CONVERSATION_NAMES[index]}`;
          return (
            <section key={name} aria-label={name}>
              <p class="te-label">{name}</p>
              <p class="te-chat-asked">{WORDS.request}</p>
              <div class="te-chat-reply">
                <p>{WORDS.before}</p>
                <p class="te-code" data-tone={author}>
                  <code translate={AS_IS}>{`result: ${WORDS.result}`}</code>
                  {author && (
                    <small>
                      <Actor is={author} /> {author === 'tool' ? 'from the tool' : 'by the model'}
                    </small>
                  )}
                </p>
                <p>{WORDS.after}</p>
              </div>
              {(hasLooked || judgement) && (
                <div class="te-note te-chat-history" data-tone="runtime" data-show>
                  <p class="te-label">Record</p>
                  {attempts.length > 0 ? <Lines lines={attempts} /> : <p>Empty.</p>}
                </div>
              )}
            </section>
          );
        })}
      </div>
      {judgement ? (
        <Outcome passed={judgement.passed} title={judgement.title}>
          <p>{judgement.why}</p>
        </Outcome>
      ) : (
        <div class="te-chats" data-show data-focus tabIndex={-1}>
          {!hasLooked && <RunButton onClick={look}>Show the runtime’s records</RunButton>}
          {([0, 1] as const).map((index) => (
            <Button key={index} onClick={() => accuse(index)}>
              {`${CONVERSATION_NAMES[index]} is made up`}
            </Button>
          ))}
        </div>
      )}
      <Toolbar erases="the last pair of conversations" onReset={reset}>
        {judgement && (
          <Button
            kind="quiet"
            onClick={() => save({ seed: nextSeed(seed), hasLooked: undefined, accused: undefined })}
          >
            Another pair
          </Button>
        )}
      </Toolbar>
    </>
  );
}
