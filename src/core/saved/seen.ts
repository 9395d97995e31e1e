// A solution cannot be unseen, so the note that it was opened is also kept apart from the work.

export const seenKey = (id: string): string => `seen:${id}`;

/** The part of a cell's work that says so, if it has one. */
export function seenIn(work: unknown): object | undefined {
  const { solutionOpened, answerIsOpen, trials } = Object(work);
  if (solutionOpened) return { solutionOpened };
  const wasFixedAlone = Object.values(Object(trials)).some(
    (trial) => Object(trial).passed && !Object(trial).answerOpenedFirst,
  );
  return answerIsOpen === undefined || wasFixedAlone ? undefined : { answerIsOpen: false };
}
