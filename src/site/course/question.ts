// A prediction or a self-check question, as an author writes it.
import * as z from 'zod';
import formatOne from '../../core/saved/format-1/steps.json' with { type: 'json' };
import { experimentSchema, runExperiment } from './experiment.ts';

export const idSchema = z.string().regex(/^[a-z][a-z0-9-]*$/, 'Use lower-case letters, digits and hyphens.');

export const questionSchema = z
  .strictObject({
    prompt: z.string().describe('Text in `backticks` is set as code, here and in the options.'),
    options: z
      .array(
        z.strictObject({
          text: z.string(),
          feedback: z.string().describe('Why this option is right or wrong.'),
          correct: z.boolean().default(false),
          outcome: z
            .union([z.string(), z.number(), z.boolean()])
            .optional()
            .describe('What `run` would observe if it were right.'),
        }),
      )
      .min(2),
    sameAs: z
      .string()
      .optional()
      .describe('A fingerprint that it had before, whose saved answers still hold.'),
    run: experimentSchema.optional().describe('Lets the runtime decide the question at build time.'),
  })
  .superRefine(({ options, run }, context) => {
    const complain = (message: string): void =>
      context.addIssue({ code: 'custom', path: ['options'], message });
    const correct = options.filter((option) => option.correct);
    if (correct.length !== 1)
      return complain(`Mark exactly one option "correct: true". ${correct.length} are marked.`);
    if (!run) return;
    if (options.some(({ outcome }) => outcome === undefined))
      return complain('With "run", give every option an "outcome".');
    const observed = runExperiment(run);
    if (options.some((option) => option.correct !== (option.outcome === observed))) {
      complain(
        `The runtime observes ${JSON.stringify(observed)}, and the option marked correct says ${JSON.stringify(correct[0]?.outcome)}. Mark the one option whose "outcome" matches, or change "run".`,
      );
    }
  });

export type Question = z.infer<typeof questionSchema>;

/** Saved with an answer, which holds through any rewording, until the options change in number or the right one moves. */
export function fingerprint(id: string, { options, sameAs }: Question): string {
  const shape = `${options.findIndex(({ correct }) => correct) + 1} of ${options.length}`;
  // Format 1 made its fingerprints from the wording.
  const earlier = new Map(Object.entries(formatOne.questions)).get(id);
  return sameAs ?? (earlier?.shape === shape ? earlier.fingerprint : `${id.split('/')[1]} ${shape}`);
}
