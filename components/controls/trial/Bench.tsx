// One trial on screen, in any world: the call, its journey, the observation, the moves, the debrief.

import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Guide } from '../../../src/core/describe/guide.ts';
import { summariseMove } from '../../../src/core/describe/summary.ts';
import { gradedHints } from '../../../src/core/rounds/hints.ts';
import type { Mark } from '../../../src/core/rounds/mark.ts';
import { type Attempt, checkNames, controllerCheckNames } from '../../../src/core/runtime/attempt.ts';
import { type Move, play } from '../../../src/core/runtime/moves.ts';
import type { TrialState } from '../../../src/core/runtime/state.ts';
import { pretty } from '../../../src/core/text/json.ts';
import { useCell } from '../../host/cell.ts';
import { Asked } from '../Asked.tsx';
import { Button, RunButton } from '../Button.tsx';
import { CallEditor } from '../call/CallEditor.tsx';
import { CallName } from '../call/CallName.tsx';
import { CheckList } from '../call/CheckList.tsx';
import { Journey } from '../call/Journey.tsx';
import { ObservationCard } from '../call/ObservationCard.tsx';
import { SideBySide } from '../call/SideBySide.tsx';
import { Toolbar } from '../Toolbar.tsx';
import { Debrief } from './Debrief.tsx';
import { Moves } from './Moves.tsx';
import { TaskBar } from './TaskBar.tsx';
import { Timeline } from './Timeline.tsx';

interface Props<World> {
  readonly state: TrialState<World>;
  readonly guide: Guide<World>;
  /** In a graded round, nothing shows a check until the trial has stopped. */
  readonly isGraded?: boolean;
  /** What to try next, said unasked. With a coach, the opening call cannot be edited. */
  readonly coach?: ((state: TrialState<World>) => string | undefined) | undefined;
  /** The call in the editor, while it is open. */
  readonly draft: string | undefined;
  /** Said only once the trial has stopped. */
  readonly reveal?: string | undefined;
  /** What Reset erases. */
  readonly erases?: string | undefined;
  /** How a stop is marked. */
  mark(state: TrialState<World>): Mark | undefined;
  onDraft(draft: string | undefined): void;
  onMove(move: Move): void;
  onReset(): void;
  readonly onOtherNumbers?: (() => void) | undefined;
  /** Where to go after the debrief. */
  readonly children: ComponentChildren;
}

const LAID_OUT = 'The task, the call and the receipt are laid side by side.';

export function Bench<World>(props: Props<World>): JSX.Element {
  const { state, guide, isGraded, coach, draft, reveal, onDraft, onMove, children } = props;
  const { announce } = useCell();
  const [askedAbout, setAskedAbout] = useState<number>();
  const { scenario, inspected } = state;
  const mark = props.mark(state);
  const last = state.attempts.at(-1);
  const text = draft ?? pretty(scenario.opening);
  const isEditing = !mark && (!last || draft !== undefined);
  const aside = !mark && guide.aside?.(state);

  const send = (move: Move, stay = false): void => {
    const isInspection = 'inspect' in move;
    if (draft !== undefined && !isInspection) onDraft(undefined);
    setAskedAbout(isInspection && !stay ? move.inspect : undefined);
    onMove(move);
    const after = play(state, move);
    const outcome =
      isInspection && isGraded ? LAID_OUT : summariseMove({ ...after, verdict: props.mark(after) }, move);
    announce(`${outcome} ${coach?.(after) ?? ''}`, stay);
  };
  const sideBySide = (attempt: Attempt): JSX.Element => (
    <SideBySide
      state={state}
      attempt={attempt}
      figures={guide.figures?.(state.attempts.slice(0, attempt.number))}
    />
  );
  const roundHints = (!mark && guide.roundHints) || gradedHints(state);
  const editor = isEditing && (
    <div class="te-stack" data-focus tabIndex={-1}>
      {!coach || last ? <CallEditor text={text} tools={scenario.tools} onChange={onDraft} /> : null}
      <div class="te-row">
        <RunButton onClick={() => send({ call: text })} />
        {last && <Button onClick={() => onDraft(undefined)}>Cancel</Button>}
        {coach && !last && <span class="te-lab-coach">{coach(state)}</span>}
      </div>
    </div>
  );

  return (
    <>
      <TaskBar state={state} />
      {!last && !coach && editor}
      <Journey attempt={last} />
      {!last && coach && editor}
      {last && (
        <div class="te-stack" data-focus tabIndex={-1}>
          <p class="te-muted">
            {`Attempt ${last.number}: `}
            <CallName of={last} tools={scenario.tools} />
          </p>
          <ObservationCard attempt={last} scenario={scenario} />
          {aside && <p class="te-note">{aside}</p>}
        </div>
      )}
      {last && (mark ? last.response !== undefined : inspected.includes(last.number)) && (
        <Asked isJustNow={askedAbout === last.number}>
          {isGraded && !mark ? (
            sideBySide(last)
          ) : (
            <CheckList
              attempt={last}
              names={last.response === undefined ? checkNames : controllerCheckNames}
            />
          )}
        </Asked>
      )}
      {last && editor}
      {last && !isEditing && !mark && (
        <Moves
          key={last.number}
          state={state}
          last={last}
          guide={guide}
          advice={coach?.(state)}
          onMove={send}
          onEdit={onDraft}
        />
      )}
      {mark && (
        <Debrief verdict={mark} remarks={guide.debrief(state)} reveal={reveal}>
          {children}
        </Debrief>
      )}
      <Timeline
        state={state}
        inspection={isGraded ? sideBySide : undefined}
        onInspect={({ number }) => send({ inspect: number }, true)}
      />
      {(last || !coach) && (
        <Toolbar
          hints={coach ? [] : isGraded ? roundHints : guide.hints?.(state)}
          erases={props.erases}
          onReset={props.onReset}
          onOtherNumbers={props.onOtherNumbers}
        />
      )}
    </>
  );
}
