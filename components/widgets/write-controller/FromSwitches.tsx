import type { JSX } from 'preact';
import * as z from 'zod/mini';
import type { Language } from '../../../src/core/exercises/language.ts';
import { codeFor } from '../../../src/core/tournament/code.ts';
import { habitsSchema } from '../../../src/core/tournament/habits.ts';
import { Button } from '../../controls/Button.tsx';
import { useFollowed } from '../../controls/code/use-followed.ts';
import { useCell, workKey } from '../../host/cell.ts';

const TOURNAMENT = { id: 'finish/tournament' };
const built = z.object({ habits: habitsSchema });

interface Props {
  readonly language: Language;
  onCode(source: string): void;
}

/** For a reader who has been to the tournament. */
export function FromSwitches({ language, onCode }: Props): JSX.Element | null {
  const { host, announce, undoable } = useCell();
  const habits = useFollowed(host, () => built.safeParse(host.read(workKey(TOURNAMENT))).data?.habits);
  if (!habits || host.hidesSolutions) return null;
  const start = (): void => {
    undoable(() => onCode(codeFor(habits, language)), 'the controller that you had before');
    announce('The editor now holds the controller that you built in the tournament.', true);
  };
  return (
    <Button kind="quiet" onClick={start}>
      Start from my switches
    </Button>
  );
}
