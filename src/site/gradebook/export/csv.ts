// The class as a spreadsheet. A score is a whole number out of 100, and anything else is said in words.
import Papa from 'papaparse';
import { questions as planQuestions } from '../../../../components/widgets/debug-loop/work.ts';
import { shorten } from '../../../core/text/words.ts';
import { debuggingIn } from '../../work/rerun/code-work.ts';
import { isUnknown, percent } from '../../work/rerun/mark.ts';
import type { QuestionReview } from '../../work/review.ts';
import type { HandIn } from '../intake/hand-in.ts';
import type { Remark } from '../marking/remarks.ts';
import { type Column, type Counting, markIn, totalFor } from './columns.ts';
import { FORMULA } from './formula.ts';
import type { Separator } from './separator.ts';

export interface Sheet extends Counting {
  readonly handIns: readonly HandIn[];
  readonly columns: readonly Column[];
  readonly remarks: ReadonlyMap<HandIn, readonly Remark[]>;
}

type Value = string | number;
type Field = readonly [heading: string, value: (handIn: HandIn) => Value];

/** A cell in Excel holds 32,767 characters. */
const MOST_CHARACTERS = 32_000;

function inWords({ question, answer, isFirstUnknown }: QuestionReview): string {
  if (typeof answer !== 'object')
    return answer === 'damaged' ? 'not read' : answer ? 'since reworded' : 'not answered';
  if (answer.first === question.correct) return isFirstUnknown ? 'right, try not known' : 'right first time';
  return answer.choice === question.correct ? 'right later' : 'wrong';
}

function fieldsOf(sheet: Sheet): Field[] {
  const { columns, counted, countsEarlier, remarks } = sheet;
  const said = (handIn: HandIn, isFlag: boolean): string =>
    (remarks.get(handIn) ?? []).flatMap(({ flag, text }) => (Boolean(flag) === isFlag ? text : [])).join(' ');
  const unknowns = (handIn: HandIn): string[] =>
    columns.flatMap(({ id, short }) =>
      isUnknown(markIn(handIn, id)) ? `${short}: ${markIn(handIn, id).summary}` : [],
    );
  const parts = [...new Set(columns.map(({ part }) => part))];
  return [
    ['Student', ({ label }) => label],
    ['LMS id', ({ sender, row }) => sender?.id ?? row?.id ?? ''],
    ['ID number', ({ sender, row }) => (!sender?.isAnonymous && row?.number) || ''],
    ['Typed name', ({ typed }) => typed],
    ['File', ({ path }) => path],
    ['Exported', ({ review }) => review.student.exported ?? ''],
    [
      `Total (%): the mean of the ${counted.size} counted columns, with unplayed or unfinished as 0`,
      (handIn) => {
        const { unknown, least } = totalFor(handIn, sheet);
        return unknown ?? percent(least);
      },
    ],
    ['At least (%)', (handIn) => percent(totalFor(handIn, sheet).least)],
    ['At most (%)', (handIn) => percent(totalFor(handIn, sheet).most)],
    ['Flags', (handIn) => said(handIn, true)],
    ...columns.map(
      ({ id, label, isGraded }): Field => [
        isGraded ? `${label} (%, ${counted.has(id) ? 'counted' : 'not counted'})` : label,
        (handIn) => {
          const mark = markIn(handIn, id);
          const earlier = countsEarlier ? handIn.earlier.get(id) : undefined;
          if (earlier !== undefined) return percent(earlier);
          return mark.kind === 'scored' ? percent(mark.score) : mark.kind;
        },
      ],
    ),
    ...parts.flatMap((part) =>
      part.questions.map(
        ({ prompt }, index): Field => [
          `Q${part.number}.${index + 1} ${prompt.replaceAll('`', '')}`,
          ({ review }) =>
            inWords(review.parts.find((each) => each.part === part)?.questions[index] as QuestionReview),
        ],
      ),
    ),
    ...planQuestions.map(
      ([name, question]): Field => [
        `Plan: ${question}`,
        ({ cells }) => cells.map(debuggingIn).find(Boolean)?.plan[name] ?? '',
      ],
    ),
    ['Notes', (handIn) => [said(handIn, false), ...unknowns(handIn)].join(' ').trim()],
  ];
}

/** It starts with a byte-order mark, without which Excel misreads accents. */
export function writeCsv(sheet: Sheet, delimiter: Separator): string {
  const fields = fieldsOf(sheet);
  const fitted = (value: Value): Value =>
    typeof value === 'string' ? shorten(value, MOST_CHARACTERS) : value;
  const rows = [
    fields.map(([heading]) => heading),
    ...sheet.handIns.map((handIn) => fields.map(([, value]) => fitted(value(handIn)))),
  ];
  const quotes = (value: Value): boolean => typeof value === 'string';
  return `${Papa.BYTE_ORDER_MARK}${Papa.unparse(rows, { delimiter, escapeFormulae: FORMULA, quotes })}\r\n`;
}
