import type { JSX } from 'preact';
import type { Trial } from '../../../src/core/model/trials.ts';
import type { Move } from '../../../src/core/runtime/moves.ts';
import { Bench } from '../../controls/trial/Bench.tsx';
import type { ViewProps } from '../../host/define-widget.tsx';
import type { Work } from './work.ts';

type Props = Pick<ViewProps<Work>, 'work' | 'save'> & { readonly trial: Trial };

function withEntry<Value>(
  all: Record<string, Value> = {},
  id: number,
  value: Value | undefined,
): Record<string, Value> {
  const { [id]: _, ...rest } = all;
  return value === undefined ? rest : { ...rest, [id]: value };
}

/** The same trial by hand, under a graded round's rules. */
export function OwnRun({ trial, work, save }: Props): JSX.Element {
  const { id } = trial;
  const moves = work.played?.[id] ?? [];
  const keep = (kept: Move[] | undefined): Partial<Work> => ({ played: withEntry(work.played, id, kept) });
  const draft = (text: string | undefined): Partial<Work> => ({ drafts: withEntry(work.drafts, id, text) });
  return (
    <Bench
      isGraded
      state={trial.play(moves).state}
      guide={trial.guide}
      draft={work.drafts?.[id] ?? (moves.length === 0 ? trial.firstDraft : undefined)}
      reveal={`That was “${trial.title}”.`}
      erases={`your moves in ${trial.set} ${trial.number}`}
      mark={({ verdict }) => verdict && trial.play([...moves, { stop: verdict.reason }]).mark}
      onDraft={(text) => save(draft(text))}
      onMove={(move) => save(keep([...moves, move]))}
      onReset={() => save({ ...keep(undefined), ...draft(undefined) })}
    >
      {null}
    </Bench>
  );
}
