// Which files hold the same work. Each is grouped by its fingerprints, so no two are ever compared.

import { isBorrowed } from '../../../../content/debugging/plans.ts';
import { append } from '../../../core/text/lists.ts';
import { debuggingIn } from '../../work/rerun/code-work.ts';
import { shortName } from '../export/columns.ts';
import type { HandIn, HandInCell } from '../intake/hand-in.ts';
import { fingerprint } from './fingerprint.ts';
import { ownCodeIn } from './supplied.ts';

/** Two students may well write the same few words, or the same short function. */
const LEAST_PLAN = 60;
const LEAST_CODE = 600;

/** A part of somebody's work that nobody else would arrive at by themselves. */
interface OwnPart {
  readonly what: string;
  readonly print: string;
}

function ownPartsOf(each: HandInCell): OwnPart[] {
  const { cell, rounds, writing } = each;
  const answers = Object.values(debuggingIn(each)?.plan ?? {});
  const plan = answers.filter((answer) => !isBorrowed(answer)).join(' ');
  const dealt = rounds.filter(({ seed }) => seed !== undefined && seed !== cell.options.seed);
  const code = cell.widget === 'code-cell' ? [] : writing.filter(({ isCode }) => isCode);
  return [
    ...dealt.map((round) => ['round', round] as const),
    ...(plan.length >= LEAST_PLAN ? [['plan', plan] as const] : []),
    ...code
      .filter(({ answer }) => ownCodeIn(answer).length >= LEAST_CODE)
      .map(({ answer }) => ['code', answer] as const),
  ].map(([kind, part]) => ({
    what: `${kind} in ${shortName(cell)}`,
    print: `${cell.id} ${fingerprint(part)}`,
  }));
}

const answersOrWrites = ({ review, cells }: HandIn): boolean =>
  review.parts.some(({ questions }) => questions.some(({ answer }) => answer)) ||
  cells.some(({ writing }) => writing.some(({ isCode, answer }) => isCode && ownCodeIn(answer)));

export function groupBy<Item>(items: readonly Item[], keysOf: (item: Item) => string[]): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) for (const key of new Set(keysOf(item))) append(groups, key, item);
  return groups;
}

export interface Likeness {
  /** Every file with exactly this work, this one among them. */
  readonly twins: readonly HandIn[];
  /** Whether the work has any part that could not be the same by chance. */
  readonly isDistinctive: boolean;
  /** Whether it may hold nothing but the course's ready-made choices. */
  readonly isReadyMade: boolean;
  /** The parts that are also in the otherwise different work of another student. */
  readonly shared: readonly { readonly what: string; readonly other: HandIn }[];
}

export function likenessIn(handIns: readonly HandIn[]): (handIn: HandIn) => Likeness {
  const parts = new Map(handIns.map((each) => [each, each.cells.flatMap(ownPartsOf)]));
  const wholes = groupBy(handIns, (each) => (each.fingerprint ? [each.fingerprint] : []));
  const sharers = groupBy(handIns, (each) => parts.get(each)?.map(({ print }) => print) ?? []);
  return (handIn) => {
    const isOther = ({ fingerprint: print, student }: HandIn): boolean =>
      print !== handIn.fingerprint && student !== handIn.student;
    const own = parts.get(handIn) ?? [];
    return {
      twins: wholes.get(handIn.fingerprint ?? '') ?? [],
      isDistinctive: own.length > 0,
      isReadyMade: own.length === 0 && !answersOrWrites(handIn),
      shared: own.flatMap(({ what, print }) => {
        const other = sharers.get(print)?.find(isOther);
        return other ? { what, other } : [];
      }),
    };
  };
}
