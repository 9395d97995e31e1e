// Two conversations that read alike, above the histories that tell them apart.
import type { JSX } from 'preact';
import { summariseValue } from '../../../src/core/describe/summary.ts';
import { nextSeed } from '../../../src/core/rounds/seed.ts';
import type { Attempt } from '../../../src/core/runtime/attempt.ts';
import {
  CONVERSATION_NAMES,
  isMadeUp,
  judgeAccusation,
  twoConversations,
} from '../../../src/core/worlds/lab/conversations.ts';
import { Actor } from '../../controls/Actor.tsx';
import { Button, RunButton } from '../../controls/Button.tsx';
import { Outcome } from '../../controls/Outcome.tsx';
import { Toolbar } from '../../controls/Toolbar.tsx';
import type { ViewProps } from '../../host/define-widget.tsx';
import type { Work } from './work.ts';

function History({ attempts, question }: { attempts: readonly Attempt[]; question: string }): JSX.Element {
  return (
    <div class="te-note te-chat-history" data-tone="runtime" data-show>
      <p class="te-label">History</p>
      <ol>
        {attempts.map(({ number, observation }) => (
          <li key={number}>
            <span>
              <Actor is="controller" /> {question}
            </span>
            <span>
              <Actor is={observation.kind === 'result' ? 'tool' : 'runtime'} />{' '}
              <b>{observation.kind === 'result' ? summariseValue(observation) : observation.kind}</b>
            </span>
          </li>
        ))}
        {attempts.length === 0 && <li>Empty.</li>}
      </ol>
    </div>
  );
}

export function Conversations({ cell, work, save, reset }: ViewProps<Work>): JSX.Element {
  const seed = work.seed ?? cell.options.seed;
  const conversations = twoConversations(seed);
  const { question, result, histories } = conversations;
  const { hasLooked = false, accused } = work;
  const judgement = accused === undefined ? undefined : judgeAccusation(conversations, accused, hasLooked);

  const look = (): void => {
    save({ hasLooked: true });
    cell.announce('Each conversation has the runtime’s history under it.');
  };
  const accuse = (index: 0 | 1): void => {
    save({ accused: index, finished: true });
    const { title, why } = judgeAccusation(conversations, index, hasLooked);
    cell.announce(`${title}. ${why}`);
  };

  return (
    <>
      <p class="te-task">One of these results never came from a calculator. Which?</p>
      <div class="te-chats">
        {histories.map((attempts, index) => {
          const author = judgement && (isMadeUp(attempts) ? 'controller' : 'tool');
          const name = `Conversation ${CONVERSATION_NAMES[index]}`;
          return (
            <section key={name} aria-label={name}>
              <p class="te-label">{name}</p>
              <p class="te-chat-asked">What is {question}?</p>
              <div class="te-chat-reply">
                <p>Let me use the calculator.</p>
                <p class="te-code" data-tone={author}>
                  <code>result: {result}</code>
                  {author && (
                    <small>
                      <Actor is={author} /> {author === 'tool' ? 'from the tool' : 'by the model'}
                    </small>
                  )}
                </p>
                <p>I checked: it is exactly {result}.</p>
              </div>
              {(hasLooked || judgement) && <History attempts={attempts} question={question} />}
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
          {([0, 1] as const).map((index) => (
            <Button key={index} onClick={() => accuse(index)}>
              {CONVERSATION_NAMES[index]} is made up
            </Button>
          ))}
          {!hasLooked && <RunButton onClick={look}>Show the histories</RunButton>}
        </div>
      )}
      <Toolbar
        erases="the last pair of conversations"
        onOtherNumbers={() => save({ seed: nextSeed(seed), hasLooked: undefined, accused: undefined })}
        onReset={reset}
      />
    </>
  );
}
