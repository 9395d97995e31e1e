import type { JSX } from 'preact';
import type { Pairing } from '../../../src/core/model/tally.ts';
import type { CheckStatus } from '../../../src/core/runtime/attempt.ts';
import { groupBy } from '../../../src/core/text/lists.ts';
import { Icon } from '../../controls/Icon.tsx';
import { AS_IS } from '../../host/as-is.ts';

interface Props {
  readonly pairings: readonly Pairing[];
  readonly chosen: Pairing;
  readonly names: readonly [string, string];
  marksOf(pairing: Pairing): readonly (CheckStatus | undefined)[];
  onChoose(pairing: Pairing): void;
}

const WORDS = { pass: 'passed', fail: 'failed', 'not-run': 'not run', none: 'not played' };

/** A domino for each trial, with a half for each seat. It gives no title, which would give the trial away. */
export function Board({ pairings, chosen, names, marksOf, onChoose }: Props): JSX.Element {
  return (
    <div class="te-replay-board">
      {[...groupBy(pairings, ({ set }) => set)].map(([set, each]) => (
        <fieldset key={set} class="te-row">
          <legend class="te-muted" translate={AS_IS}>
            {set}
          </legend>
          {each.map((pairing) => {
            const marks = marksOf(pairing);
            const said = marks.map((mark, seat) => `${names[seat]}: ${WORDS[mark ?? 'none']}`);
            return (
              <button
                key={pairing.key}
                type="button"
                aria-label={`${set} ${pairing.number}. ${said.join('. ')}`}
                aria-pressed={pairing === chosen}
                onClick={() => onChoose(pairing)}
              >
                {marks.map((mark, seat) => (
                  <i key={seat} data-tone={mark ?? 'not-run'}>
                    {mark && <Icon name={mark} />}
                  </i>
                ))}
              </button>
            );
          })}
        </fieldset>
      ))}
    </div>
  );
}
