// The task and its tools, until a round is under way.
import type { FunctionComponent, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { scenarios } from '../../../content/scenarios/index.ts';
import { allowanceOf, taskText } from '../../../src/core/scenario/play/brief.ts';
import { isRoundOf } from '../../../src/core/scenario/play/saved-round.ts';
import { countOf } from '../../../src/core/text/words.ts';
import { Button } from '../../controls/Button.tsx';
import type { ViewProps } from '../../host/define-widget.tsx';
import type { Props } from './Round.tsx';
import type { Find, Work } from './saved.ts';
import { Tools } from './Tools.tsx';

export type Playing = typeof import('./Round.tsx');

/** The part that plays a round, or a way to fetch it. */
type Supply = Playing | (() => Promise<Playing>);

function Lab({ supply, ...props }: Props & { supply: Supply }): JSX.Element {
  const { cell, work, file } = props;
  const [playing, setPlaying] = useState(typeof supply === 'function' ? undefined : supply);
  const [hasFailed, setFailed] = useState(false);
  const whenLoaded = (act?: (loaded: Playing) => void): void => {
    if (typeof supply !== 'function') act?.(supply);
    else
      supply().then(
        (loaded) => {
          setPlaying(loaded);
          act?.(loaded);
        },
        () => setFailed(true),
      );
  };
  const isUnderWay = isRoundOf(file, work.round);
  const isOutdated = work.round !== undefined && !isUnderWay;
  useEffect(() => (isUnderWay ? whenLoaded() : undefined), [isUnderWay]);
  if (isUnderWay && playing) return <playing.Round {...props} />;

  const start = ({ startRound }: Playing): void =>
    isOutdated
      ? cell.undoable(() => startRound(props), 'your round on the other version')
      : startRound(props);
  return (
    <>
      <p class="te-task">{taskText(file)}</p>
      <Tools file={file} />
      <p>
        {file.cases.length > 1 ? `There are ${file.cases.length} cases, shuffled. In each, you` : 'You'} have{' '}
        {countOf(allowanceOf(file), 'attempt')}, and the first is made for you. Stop as soon as you have
        enough: a call that you did not need loses the case.
      </p>
      {isOutdated && (
        <p class="te-note">
          Your saved round was played on another version of this scenario, so it is not graded here.
        </p>
      )}
      {hasFailed && (
        <p class="te-note" data-tone="fail" role="alert">
          The round did not load. Check your connection, and reload the page.
        </p>
      )}
      <p>
        <Button kind="primary" data-focus disabled={isUnderWay} onClick={() => whenLoaded(start)}>
          Start the round
        </Button>
      </p>
    </>
  );
}

export function viewWith(find: Find, supply: Supply): FunctionComponent<ViewProps<Work>> {
  return (props) => {
    const file = find(props.cell.options);
    if (typeof file === 'string') return null;
    return (
      <>
        {![...scenarios.values()].includes(file) && (
          <p class="te-note te-muted" data-own>
            <span>
              <strong>{file.title}</strong> is an instructor’s own scenario. Its words are theirs, and not the
              course’s.
            </span>
          </p>
        )}
        <Lab {...props} file={file} supply={supply} />
      </>
    );
  };
}
