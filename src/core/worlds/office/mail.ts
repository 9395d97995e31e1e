// A mail tool, for errands whose only evidence is the receipt.
import * as z from 'zod/mini';
import { receiptSchema, respond, type Tool } from '../../runtime/tool.ts';

const emailSchema = z.strictObject({ to: z.string(), subject: z.string() });
export type Email = z.infer<typeof emailSchema>;

export const sendEmail: Tool<unknown, Email> = {
  name: 'send_email',
  description: 'Sends one email.',
  input: emailSchema,
  output: receiptSchema(z.literal('sent'), emailSchema),
  summarise: ({ to, subject }) => `“${subject}” to ${to}`,
  run: (request, _world, revision) => respond({ value: 'sent', request, revision }),
};
