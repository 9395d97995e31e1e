import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { boastOf, describeChange } from '../../../src/core/tournament/commentary.ts';
import { RIVALS, rivalNames } from '../../../src/core/tournament/habits.ts';
import { HIGHEST_RATE } from '../../../src/core/tournament/tally.ts';
import { Button, RunButton } from '../../controls/Button.tsx';
import { Toolbar } from '../../controls/Toolbar.tsx';
import { AS_IS } from '../../host/as-is.ts';
import { defineWidget, type ViewProps } from '../../host/define-widget.tsx';
import { Challenge } from './Challenge.tsx';
import { Face } from './Face.tsx';
import { Lane } from './Lane.tsx';
import { AsCode, Switches } from './Switches.tsx';
import { BEFORE_A_SWITCH, bestOf, SCRIPT } from './script.ts';
import { type Entrant, type Results, useResults } from './use-results.ts';
import { work as definition, type Stage, stages, type Work } from './work.ts';

function entrantsAt(stage: Stage, results: Results): readonly Entrant[] {
  if (stage === 'build') return [bestOf(results), results.own];
  return stage === 'jobs' ? [results.rivals[0] as Entrant, bestOf(results), results.own] : results.rivals;
}

/** What the last switch did, for as long as nothing else has changed. */
function useLastChange(results: Results | undefined): string {
  const last = useRef({ results, change: '' });
  const before = last.current.results;
  if (results !== before) {
    // An undo can change several habits at once.
    const isSwitch =
      results &&
      before?.rate === results.rate &&
      Math.abs(before.habits.length - results.habits.length) === 1;
    last.current = { results, change: isSwitch ? describeChange(before.own.tally, results.own.tally) : '' };
  }
  return last.current.change;
}

function Tournament({ cell, work, save, reset }: ViewProps<Work>): JSX.Element {
  const { stage, bet, habits } = work;
  const [dragged, setDragged] = useState<number>();
  const [opened, setOpened] = useState<{ id: Entrant['id']; errand: number | undefined }>();
  const hasActed = useRef(false);
  const top = useRef<HTMLDivElement>(null);
  const rate = dragged ?? work.rate;
  const results = useResults(cell.options.seed, rate, habits, stage !== 'bet');
  const change = useLastChange(results);
  const at = stages.indexOf(stage);
  const [previous, next] = [stages[at - 1], stages[at + 1]];
  const { title, lead, comment } = SCRIPT[stage];
  const said = results
    ? `${comment?.(results, work) ?? ''} ${stage === 'build' ? change || BEFORE_A_SWITCH : ''}`.trim()
    : '';
  const hasWon = stage === 'build' && results && results.own.tally.points > bestOf(results).tally.points;

  useEffect(() => {
    if (hasActed.current && said && dragged === undefined) cell.announce(said, true);
  }, [said, dragged]);
  const act = (change: Partial<Work>): void => {
    hasActed.current = true;
    setOpened(undefined);
    save(change);
  };
  const go = (to: Stage, more?: Partial<Work>): void => {
    act({ ...more, stage: to, rate: SCRIPT[to].rate, ...(to === stages.at(-1) && { finished: true }) });
    top.current?.scrollIntoView({ block: 'nearest' });
  };

  return (
    <div
      class="te-stack te-tournament"
      data-stage={stage}
      aria-busy={(stage !== 'bet' && !results) || undefined}
    >
      <div ref={top} data-focus tabIndex={-1}>
        <p class="te-label">{`Part ${at + 1} of ${stages.length}`}</p>
        <p class="te-task">{title}</p>
        <p>{lead}</p>
      </div>
      {stage === 'bet' && (
        <div class="te-rivals">
          {rivalNames.map((id) => (
            <Button key={id} onClick={() => go('word', { bet: id })}>
              <Face of={id} />
              {RIVALS[id].name} <span class="te-muted">{RIVALS[id].motto}</span>
            </Button>
          ))}
        </div>
      )}
      {(stage === 'rate' || stage === 'jobs') && (
        <label class="te-rate">
          <span>Calls that go wrong</span>
          <input
            type="range"
            max={HIGHEST_RATE}
            value={rate}
            aria-valuetext={`${rate}%`}
            onInput={({ currentTarget }) => setDragged(currentTarget.valueAsNumber)}
            onChange={({ currentTarget }) => {
              act({ rate: currentTarget.valueAsNumber });
              setDragged(undefined);
            }}
          />
          <b translate={AS_IS}>{`${rate}%`}</b>
        </label>
      )}
      {stage !== 'bet' && results && (
        <>
          <ul class="te-stack te-lanes">
            {entrantsAt(stage, results).map((entrant) => (
              <Lane
                key={entrant.id}
                entrant={entrant}
                shows={stage === 'word' || stage === 'jobs' ? stage : 'facts'}
                isBet={entrant.id === bet && at < stages.indexOf('rate')}
                opened={opened?.id === entrant.id ? opened.errand : undefined}
                onOpen={(errand) => setOpened({ id: entrant.id, errand })}
              />
            ))}
          </ul>
          <p class="te-note te-commentary" data-tone={hasWon ? 'pass' : 'controller'}>
            {said}
          </p>
        </>
      )}
      {(stage === 'build' || stage === 'jobs') && (
        <Switches habits={habits} onChange={(chosen) => act({ habits: chosen })} />
      )}
      {stage !== 'bet' && next && (
        <p>
          <RunButton key={next} onClick={() => go(next)}>
            {SCRIPT[next].entry}
          </RunButton>
        </p>
      )}
      {stage === 'jobs' && results && <Challenge boast={boastOf(results.own.tally, results.rate)} />}
      {stage === 'jobs' && !cell.host.hidesSolutions && <AsCode habits={habits} />}
      {previous && (
        <Toolbar erases="your bet and your switches" onReset={reset}>
          {previous !== 'bet' && (
            <Button kind="quiet" onClick={() => go(previous)}>
              Back
            </Button>
          )}
        </Toolbar>
      )}
    </div>
  );
}

export default defineWidget('tournament', definition, Tournament);
