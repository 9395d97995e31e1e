// A lesson's front matter.
import * as z from 'zod';
import { widgets } from '../../../components/widgets/list.ts';
import { operations } from '../../core/worlds/arithmetic/calculation.ts';
import { idSchema, questionSchema } from './question.ts';

/** Each widget takes only some of these. */
const optionFields = {
  seed: z.int().nonnegative().optional(),
  operation: z.enum(operations).optional(),
  a: z.number().optional(),
  b: z.number().optional(),
  scenario: z.string().optional().describe('A name in content/scenarios/index.ts.'),
  trial: idSchema.optional().describe('Cells of one lesson that name the same trial share it.'),
};

const cellSchema = z
  .strictObject({
    widget: z.enum(widgets.map(({ name }) => name)),
    title: z.string(),
    preset: z.string().optional(),
    ...optionFields,
    extra: z.boolean().default(false).describe('Extra practice, which does not count towards progress.'),
    former: z
      .literal(true)
      .optional()
      .describe(
        'No longer in the lesson. It shows only to a reader who has work in it, or follows a link to it.',
      ),
    counts: z
      .literal(false)
      .optional()
      .describe('False for a cell of the main path that a lesson is finished without.'),
    predict: questionSchema.optional().describe('Asked above the cell, and answered once it has been run.'),
  })
  .superRefine(({ widget, preset, ...given }, context) => {
    const { presets = [], options = [], sharesTrial } = widgets.find(({ name }) => name === widget) ?? {};
    const complain = (field: string, message: string): void =>
      context.addIssue({ code: 'custom', path: [field], message });
    if (preset !== undefined && !presets.includes(preset)) {
      const fix =
        presets.length > 0 ? `Use one of: ${presets.join(', ')}.` : 'It takes none: remove the line.';
      complain('preset', `${widget} has no preset "${preset}". ${fix}`);
    }
    const taken: string[] = [...options, ...(sharesTrial ? ['trial'] : [])];
    const others = taken.length > 0 ? `, or use one that it takes: ${taken.join(', ')}` : '';
    for (const name of Object.keys(optionFields).filter((each) => each in given && !taken.includes(each)))
      complain(name, `${widget} takes no "${name}". Remove the line${others}.`);
  });

export const lessonSchema = z.strictObject({
  title: z.string(),
  order: z.number().describe('Lessons are sorted and numbered by this.'),
  summary: z.string().describe('One or two sentences, shown under the title and on the home page.'),
  minutes: z.int().positive(),
  cells: z
    .record(idSchema, cellSchema)
    .default({})
    .describe('Each is placed in the text with <Cell id="…" />, in this order.'),
  questions: z.record(idSchema, questionSchema).default({}).describe('The self-check at the end.'),
});
