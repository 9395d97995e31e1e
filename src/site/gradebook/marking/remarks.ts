// What an instructor should know about a file besides its marks. Each remark is a fact, and none changes a score.

import { idOf, seedFor } from '../../../core/rounds/student-seed.ts';
import { countOf, listOf } from '../../../core/text/words.ts';
import { engineFor, openedSolutionFirst } from '../../work/rerun/code-work.ts';
import { percent } from '../../work/rerun/mark.ts';
import { shortName } from '../export/columns.ts';
import type { HandIn, HandInCell } from '../intake/hand-in.ts';
import { areOnePersons, dealsIn, filesByStudent, fileThatCounts, nameFits } from '../intake/students.ts';
import { isRenamed } from '../roster/match.ts';
import { groupBy, type Likeness, likenessIn } from './likeness.ts';

export interface Remark {
  /** Two or three words for the table. Without them it is a note, which needs no attention. */
  readonly flag?: string;
  readonly text: string;
}

const MOST_NAMED = 3;

const unique = (items: readonly string[]): string => listOf([...new Set(items)]);

/** Another file, by its student's name if that tells it from this one. */
const nameOf = (other: HandIn, own: HandIn): string =>
  idOf(other.label) === idOf(own.label) ? `the file ${other.path}` : other.label;

function onLikeness(handIn: HandIn, { twins, isDistinctive, isReadyMade, shared }: Likeness): Remark[] {
  const named = twins
    .slice(0, MOST_NAMED + 1)
    .filter((each) => each !== handIn)
    .slice(0, MOST_NAMED);
  const more = twins.length - 1 - named.length;
  const names = listOf([
    ...named.map((each) => nameOf(each, handIn)),
    ...(more > 0 ? [countOf(more, 'other')] : []),
  ]);
  const chance = isDistinctive ? '' : ' It has no dealt round and little writing, so this may be chance.';
  const parts = [...new Set(shared.map(({ other }) => other))].map((other) => {
    const what = unique(shared.filter((each) => each.other === other).map((each) => each.what));
    return { flag: 'Partly identical', text: `Has the same ${what} as ${nameOf(other, handIn)}.` };
  });
  return named.length > 0
    ? [
        { ...(!isReadyMade && { flag: 'Identical work' }), text: `Identical work to ${names}.${chance}` },
        ...parts,
      ]
    : parts;
}

/** `owners` has the students of the class by cell and first seed. */
function onSeeds({ name, cells }: HandIn, owners: ReadonlyMap<string, readonly HandIn[]>): Remark[] {
  const deals = cells.flatMap((each) => dealsIn(each).map((deal) => ({ cell: each.cell, deal })));
  const isOwn = ({ cell, deal }: (typeof deals)[number]): boolean => deal?.first === seedFor(name, cell.id);
  const where = (some: typeof deals): string => unique(some.map(({ cell }) => shortName(cell)));
  const others = deals.filter((each) => each.deal && !isOwn(each));
  const whose = unique(
    others
      .map(({ cell, deal }) => owners.get(`${cell.id} ${deal?.first}`)?.[0])
      .map((owner) => (owner ? owner.typed || owner.label : 'another name or id')),
  );
  const nameless = name ? deals.filter(({ deal }) => !deal) : [];
  const later = deals.filter((each) => isOwn(each) && each.deal?.earlier);
  return [
    others.length > 0 && { flag: 'Another id', text: `The work in ${where(others)} was dealt for ${whose}.` },
    nameless.length > 0 && { text: `The work in ${where(nameless)} was dealt before a name was given.` },
    later.length > 0 && { text: `More than one round was dealt in ${where(later)}.` },
  ].filter((each) => each !== false);
}

function onOtherFiles(handIn: HandIn, files: readonly HandIn[] = []): Remark[] {
  if (files.length < 2) return [];
  if (!areOnePersons(files))
    return [
      {
        flag: 'Same name',
        text: `${files.length} files have this name and different work. None gives a mark until the others are removed.`,
      },
    ];
  const flag = `${files.at(-1) === handIn ? 'Latest' : 'Earlier'} of ${files.length} files`;
  const whose = handIn.sender ? 'from this student' : 'with this name';
  const counts = fileThatCounts(files);
  const remark = {
    flag,
    text: `${flag} ${whose}. ${counts === handIn ? 'This one' : 'Another'} gives the mark.`,
  };
  return counts === handIn && counts !== files.at(-1)
    ? [remark, { flag: 'Earlier file counts', text: 'The latest is empty, or looks like somebody else’s.' }]
    : [remark];
}

/** `namesakes` are the files in which the same name was typed. */
function onName(handIn: HandIn, namesakes: readonly HandIn[] = []): Remark[] {
  const { sender, row, typed, label, student } = handIn;
  if (!sender)
    return row
      ? [{ flag: 'Typed name only', text: 'Matched by what was typed: no LMS named this file.' }]
      : [];
  const fits = nameFits(handIn);
  if (fits === false)
    return [
      { flag: 'Another name', text: `${label} handed in a file that names ${typed || 'somebody else'}.` },
    ];
  const other = namesakes.find((each) => each.student !== student);
  return other && !fits ? [{ flag: 'Same name', text: `Typed the same name as ${other.label}.` }] : [];
}

const onRenaming = ({ sender, row }: HandIn): Remark[] =>
  sender?.lms === 'Moodle' && row && isRenamed(row, sender)
    ? [{ flag: 'Renamed', text: `Handed in as ${sender.name}, and matched by participant number.` }]
    : [];

function onFile({ cells, earlier, fingerprint, review }: HandIn): Remark[] {
  const where = (test: (cell: HandInCell) => boolean): string =>
    unique(cells.filter(test).map(({ cell }) => shortName(cell)));
  const opened = where((each) => openedSolutionFirst(each) && engineFor(each) !== undefined);
  const onlyRead = where((each) => openedSolutionFirst(each) && engineFor(each) === undefined);
  const older = listOf(
    cells.flatMap(({ cell }) =>
      earlier.has(cell.id) ? `${percent(earlier.get(cell.id) ?? 0)}% in ${shortName(cell)}` : [],
    ),
  );
  const lacksFirstTries = review.parts.some(({ questions }) =>
    questions.some(({ isFirstUnknown }) => isFirstUnknown),
  );
  return [
    opened !== '' && { flag: 'Solution first', text: `Opened the solution before any pass in ${opened}.` },
    onlyRead !== '' && { text: `Opened the solution, and wrote no code, in ${onlyRead}.` },
    !fingerprint && { flag: 'No work', text: 'The file holds no work. It may come from the wrong browser.' },
    review.unreadable.length > 0 && {
      flag: 'Damaged',
      text: `Could not be read: ${listOf(review.unreadable)}.`,
    },
    older !== '' && {
      flag: 'Earlier rules',
      text: `Scored ${older} under earlier rules, which counts only if you tick that.`,
    },
    lacksFirstTries && {
      text: 'The first release kept no first tries, so its answers are marked as they stood.',
    },
  ].filter((each) => each !== false);
}

export function remarksOn(handIns: readonly HandIn[]): Map<HandIn, Remark[]> {
  const likeness = likenessIn(handIns);
  const named = handIns.filter(({ name }) => name);
  const namesakes = Map.groupBy(named, ({ name }) => idOf(name));
  const files = filesByStudent(handIns);
  const owners = groupBy(named, ({ name, cells }) =>
    cells.map(({ cell }) => `${cell.id} ${seedFor(name, cell.id)}`),
  );
  return new Map(
    handIns.map((each) => {
      const remarks: Remark[] = [
        ...onName(each, namesakes.get(idOf(each.name))),
        ...onRenaming(each),
        ...onLikeness(each, likeness(each)),
        ...onSeeds(each, owners),
        ...onOtherFiles(each, files.get(each.student)),
        ...onFile(each),
      ];
      return [each, remarks];
    }),
  );
}

export const flagsIn = (remarks: readonly Remark[] = []): string[] => [
  ...new Set(remarks.flatMap(({ flag }) => flag ?? [])),
];
