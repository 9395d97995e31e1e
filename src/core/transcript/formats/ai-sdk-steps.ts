// The Vercel AI SDK's `StepResult`, and a result with `steps`. A step's `response` repeats all the steps before it.
import { type Fields, fieldsOf, itemsOf } from '../json.ts';
import type { Library } from './log.ts';
import { readContent } from './message.ts';

const isStep = (step: Fields): boolean =>
  'finishReason' in step && !step.role && Array.isArray(step.content ?? step.toolCalls);

/** Version 4 has a list for each kind of part. */
const partsOf = ({ content, text, toolCalls, toolResults }: Fields): unknown =>
  content ?? [
    text ?? '',
    ...itemsOf(toolCalls).map((call) => ({ type: 'tool-call', ...fieldsOf(call) })),
    ...itemsOf(toolResults).map((result) => ({ type: 'tool-result', ...fieldsOf(result) })),
  ];

export const aiSdkSteps: Library = {
  owns: (item) => !item.messages && (isStep(item) || isStep(fieldsOf(itemsOf(item.steps)[0]))),
  read(log, item) {
    for (const step of itemsOf(item.steps).length > 0 ? itemsOf(item.steps) : [item]) {
      log.turn += 1;
      readContent(log, 'assistant', partsOf(fieldsOf(step)));
    }
  },
};
