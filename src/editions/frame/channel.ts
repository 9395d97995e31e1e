import type { Result } from './result.ts';
import type { SavedState } from './state.ts';

/** How a student is told what becomes of their work. */
export interface Voice {
  /** One warning for each topic. An empty message withdraws it. */
  warn(topic: string, message: string): void;
  /** A line that stays in view, such as the score on record. */
  tell(standing: string): void;
}

export interface Frame extends Voice {
  /** Takes up work that was kept. It may be anything at all. */
  restore(state: unknown, isUnsent?: boolean): void;
  /** Says that the host keeps work between visits. */
  keeps(): void;
}

export interface Link {
  /** From 0 to 1, if the host has one. */
  readonly passMark?: number;
  publish(progress: Result & { readonly state: SavedState }): void;
}

/** One way of talking to a host. It gives nothing back when there is no host to talk to. */
export type Channel = (frame: Frame) => Link | undefined;
