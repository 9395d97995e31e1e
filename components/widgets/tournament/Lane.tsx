import type { JSX } from 'preact';
import { countOf } from '../../../src/core/text/words.ts';
import { describeRun, historyOf, LANDINGS } from '../../../src/core/tournament/commentary.ts';
import { type Landing, landings } from '../../../src/core/tournament/run.ts';
import { jobsThat } from '../../../src/core/tournament/tally.ts';
import { Button } from '../../controls/Button.tsx';
import { Lines } from '../../controls/trial/Lines.tsx';
import { useCell } from '../../host/cell.ts';
import { Face } from './Face.tsx';
import { Field, Key } from './Field.tsx';
import type { Entrant } from './use-results.ts';

interface Props {
  readonly entrant: Entrant;
  /** Its own report, what really happened, or that again in jobs of many steps. */
  readonly shows: 'word' | 'facts' | 'jobs';
  readonly isBet?: boolean;
  readonly opened: number | undefined;
  onOpen(errand: number | undefined): void;
}

export function Lane({
  entrant: { id, name, runs, tally },
  shows,
  isBet,
  opened,
  onOpen,
}: Props): JSX.Element {
  const { announce } = useCell();
  const run = opened === undefined ? undefined : runs[opened];
  const open = (errand: number): void => {
    const { state } = runs[errand] ?? {};
    onOpen(errand);
    announce(`${state?.scenario.task.text} ${runs[errand] && describeRun(runs[errand])}`);
  };
  const openNext = (landing: Landing): void => {
    const alike = runs.flatMap((each, errand) => (each.landing === landing ? errand : []));
    open(alike.find((errand) => errand > (opened ?? -1)) ?? alike[0] ?? 0);
  };
  const score = {
    word: `“${tally.saidDone} done”`,
    facts: countOf(tally.points, 'point'),
    jobs: `${jobsThat(tally, 'done')} of ${tally.jobs.length} jobs whole`,
  }[shows];
  const said = runs.map(({ saidDone }) => (saidDone ? 'said' : 'gave-up'));

  return (
    <li class="te-stack te-lane" data-shows={shows}>
      <p class="te-row">
        {' '}
        <Face of={id} />
        <b>{name}</b>
        {isBet && <small>your bet</small>}
        <strong>{score}</strong>
      </p>
      <div class="te-layers">
        {shows !== 'jobs' && <Field marks={said} />}
        {shows !== 'word' && (
          <Field
            marks={runs.map(({ landing }) => landing)}
            jobs={shows === 'jobs' ? tally.jobs : undefined}
            chosen={opened}
            onChoose={open}
          />
        )}
      </div>
      {shows !== 'word' && (
        <p class="te-row te-tallies">
          {landings.map((landing) => (
            <button
              key={landing}
              type="button"
              data-repeats
              disabled={tally[landing] === 0}
              onClick={() => openNext(landing)}
            >
              <Key of={landing} />
              {`${tally[landing]} ${LANDINGS[landing]}`}
            </button>
          ))}
        </p>
      )}
      {run && (
        <div class="te-panel" data-show>
          <b>{run.state.scenario.task.text}</b>
          <Lines lines={historyOf(run)} />
          <p>
            <Key of={run.landing} /> {describeRun(run)}
          </p>
          <p class="te-row">
            <Button kind="quiet" onClick={() => openNext(run.landing)}>
              Another like it
            </Button>
            <Button kind="quiet" onClick={() => onOpen(undefined)}>
              Close
            </Button>
          </p>
        </div>
      )}
    </li>
  );
}
