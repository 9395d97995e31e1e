import type { Attempt, Call } from '../runtime/attempt.ts';
import type { TrialState } from '../runtime/state.ts';
import type { Remark } from './remark.ts';

/** Something to compare, and its name. */
export type Line = readonly [name: string, shown: string | undefined];

/** What a world adds to the five moves, for someone who plays it by hand. */
export interface Guide<World> {
  /** The same arguments for a compatible tool, if there is one. */
  switched(call: Call | undefined): Call | undefined;
  /** Set where there is a tool to choose or an argument to fill in, so that Switch should not send at once. */
  readonly switchOpensEditor?: boolean;
  /** Further calls that this observation invites, wisely or not. */
  invitedBy?(attempt: Attempt): readonly { readonly label: string; readonly call: Call }[];
  /** From a nudge to the move itself. They may read the checks, so a graded round does not offer them. */
  hints?(state: TrialState<World>): readonly string[];
  /** For a graded round, in place of the usual ones. They are the same in every case, so they give none away. */
  readonly roundHints?: readonly string[] | undefined;
  /** What an invariant compares in the last of these attempts, for Inspect to lay out. */
  figures?(attempts: readonly Attempt[]): readonly Line[];
  /** Something to say while the trial is under way. */
  aside?(state: TrialState<World>): string | undefined;
  debrief(state: TrialState<World>): readonly Remark[];
}
