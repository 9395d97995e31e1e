import type { Asked } from '../../controls/Question.tsx';
import recorded from './recorded/lessons.json' with { type: 'json' };

export interface Question extends Asked {
  /** Outlasts a rewording, and changes if the right option moves. */
  readonly key: number;
}

export interface Lesson {
  readonly slug: string;
  readonly title: string;
  readonly questions: readonly Question[];
}

/** Those with questions, in order. src/integration/content/self-check.ts copies them from the front matter. */
export const lessons: readonly Lesson[] = recorded;
