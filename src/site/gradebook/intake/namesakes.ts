// Several files from one student. Each keeps its row, and the latest speaks for them.
import { idOf } from '../../../core/rounds/student-seed.ts';
import { groupBy } from '../marking/likeness.ts';
import type { HandIn } from './hand-in.ts';

const exported = ({ review }: HandIn): string => review.student.exported ?? '';

/** Gives the files that carry a hand-in's name, itself among them, from the earliest export to the latest. */
export function namesakesIn(handIns: readonly HandIn[]): (handIn: HandIn) => readonly HandIn[] {
  const named = handIns
    .filter(({ name }) => name)
    .sort((left, right) => exported(left).localeCompare(exported(right)));
  const byName = groupBy(named, ({ name }) => [idOf(name)]);
  return (handIn) => byName.get(idOf(handIn.name)) ?? [handIn];
}

export function oneForEachStudent(handIns: readonly HandIn[]): HandIn[] {
  const namesakes = namesakesIn(handIns);
  return handIns.filter((each) => namesakes(each).at(-1) === each);
}
