import type { ComponentChildren, JSX } from 'preact';
import { attemptsLeft } from '../../../src/core/runtime/state.ts';
import { countOf } from '../../../src/core/text/words.ts';
import { type CustomerCase, judgeAnswer, type SearchMove } from '../../../src/core/worlds/search/round.ts';
import {
  type Claim,
  claims,
  playSearches,
  searchResultOf,
} from '../../../src/core/worlds/search/scenario.ts';
import { Button, RunButton } from '../../controls/Button.tsx';
import { ObservationCard } from '../../controls/call/ObservationCard.tsx';
import { Outcome } from '../../controls/Outcome.tsx';
import { Toolbar } from '../../controls/Toolbar.tsx';
import { TaskBar } from '../../controls/trial/TaskBar.tsx';
import type { ViewProps } from '../../host/define-widget.tsx';
import { Shelves } from './Shelves.tsx';
import type { Work } from './work.ts';

const CLAIMS: Record<Claim, string> = {
  yes: '“Yes, it has.”',
  no: '“No, never.”',
  'not-found': '“Not in what I searched.”',
};
const HINTS = [
  'Count the documents that the search never opened.',
  'Tick the other shelves, and run it again. If something matches, read it.',
];

function describe({ matches, searched }: { matches: string[]; searched: string[] }): string {
  return `${matches.length || 'No'} ${matches.length === 1 ? 'match' : 'matches'} in ${countOf(searched.length, 'document')}`;
}

interface Props extends ViewProps<Work>, CustomerCase {
  onMove(move: SearchMove): void;
  /** Where to go once the customer has an answer. */
  readonly children: ComponentChildren;
}

/** One question: the searches, and what the customer is told. */
export function Customer(props: Props): JSX.Element {
  const { cell, work, save, reset, inquiry, calls, claim, mark: finding, onMove, children } = props;
  const { draft = inquiry.opening } = work;
  const state = playSearches(inquiry, calls);
  const last = state.attempts.at(-1);
  const result = searchResultOf(last);
  const isEmpty = !state.attempts.some((each) => searchResultOf(each)?.matches[0]);
  const isClosed = claim !== undefined || attemptsLeft(state) === 0;

  const run = (): void => {
    if (isClosed) return;
    onMove(draft);
    const attempt = playSearches(inquiry, [...calls, draft]).attempts.at(-1);
    const found = searchResultOf(attempt);
    cell.announce(
      found ? `${describe(found)}. ${found.matches.join(', ')}` : (attempt?.observation.message ?? ''),
    );
  };
  const answer = (chosen: Claim): void => {
    onMove({ claim: chosen });
    cell.announce(judgeAnswer(inquiry, { calls, claim: chosen }).why);
  };

  return (
    <>
      <div data-focus tabIndex={-1}>
        <TaskBar state={state} noun="call" />
      </div>
      <Shelves
        corpus={state.world}
        scope={draft.scope}
        result={result}
        isLocked={isClosed}
        onScope={(scope) => save({ draft: { ...draft, scope } })}
      />
      <div class="te-row">
        <input
          class="te-input te-search-query"
          aria-label="Words to search for"
          value={draft.query}
          disabled={isClosed}
          onInput={(event) => save({ draft: { ...draft, query: event.currentTarget.value } })}
          onKeyDown={(event) => event.key === 'Enter' && !event.shiftKey && run()}
        />
        <RunButton disabled={isClosed} onClick={run} />
      </div>
      {last && (
        <div class="te-stack" data-focus tabIndex={-1}>
          <ObservationCard
            attempt={last}
            scenario={state.scenario}
            value={result && <strong>{describe(result)}</strong>}
          />
          {state.world
            .filter(({ title }) => result?.matches.includes(title))
            .map(({ title, text }) => (
              <p key={title} class="te-search-match">
                <strong>{title}.</strong> {text}
              </p>
            ))}
        </div>
      )}
      {last && !finding && (
        <div class="te-stack" data-show>
          <p class="te-label">{isClosed ? 'Tell the customer' : 'Search again, or tell the customer'}</p>
          <div class="te-row">
            {claims.map((each) => (
              <Button key={each} onClick={() => answer(each)}>
                {CLAIMS[each]}
              </Button>
            ))}
          </div>
        </div>
      )}
      {claim && finding && (
        <Outcome
          passed={finding.passed}
          title={`${finding.passed ? 'Right' : claim === 'not-found' && isEmpty ? 'Honest, but not enough' : 'Not quite'}: ${CLAIMS[claim]}`}
        >
          <p>{finding.why}</p>
          <p class="te-row">{children}</p>
        </Outcome>
      )}
      <Toolbar hints={last && !isClosed ? HINTS : []} onReset={reset} />
    </>
  );
}
