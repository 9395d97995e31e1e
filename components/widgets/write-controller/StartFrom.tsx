import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import * as z from 'zod/mini';
import { nextMove } from '../../../content/code-cells/next-move/cell.ts';
import { joinCells } from '../../../src/core/exercises/cells/job.ts';
import type { Language } from '../../../src/core/exercises/language.ts';
import { codeFor } from '../../../src/core/tournament/code.ts';
import { habitsSchema } from '../../../src/core/tournament/habits.ts';
import { Button } from '../../controls/Button.tsx';
import { useFollowed } from '../../controls/code/use-followed.ts';
import { writtenIn } from '../../controls/code/written.ts';
import { useCell, workKey } from '../../host/cell.ts';

const CELLS = [...(nextMove.needs ?? []), nextMove];
const TOURNAMENT = { id: 'finish/tournament' };
const built = z.object({ habits: habitsSchema });

interface Props {
  readonly language: Language;
  onCode(source: string): void;
}

/** For a reader who has been to the tournament, or wrote any of the lessons' code cells. */
export function StartFrom({ language, onCode }: Props): JSX.Element {
  const { host, announce, undoable } = useCell();
  const [hasFailed, setFailed] = useState(false);
  const habits = useFollowed(host, () => built.safeParse(host.read(workKey(TOURNAMENT))).data?.habits);
  const hasWritten = useFollowed(host, () => CELLS.some((each) => writtenIn(host, each, language)));

  const start = (source: string, what: string): void => {
    undoable(() => onCode(source), 'the controller that you had before');
    announce(`The editor now holds ${what}.`, true);
  };
  const fromSwitches = (): void =>
    start(codeFor(habits ?? [], language), 'the controller that you built in the tournament');
  const fromCells = (): Promise<void> =>
    joinCells(nextMove, language, (each) => writtenIn(host, each, language)).then(
      (source) => start(source, 'your code from the lessons'),
      () => setFailed(true),
    );

  return (
    <>
      {habits && !host.hidesSolutions && (
        <Button kind="quiet" onClick={fromSwitches}>
          Start from my switches
        </Button>
      )}
      {hasWritten && (
        <Button kind="quiet" onClick={fromCells}>
          Start from my code cells
        </Button>
      )}
      {hasWritten && hasFailed && (
        <span role="alert">A worked version did not load. Reload to try again.</span>
      )}
    </>
  );
}
