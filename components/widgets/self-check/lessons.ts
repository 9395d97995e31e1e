import recorded from './recorded/lessons.json' with { type: 'json' };

export interface Question {
  /** Changes with the wording, so that an answer to an older one is never shown as right. */
  readonly key: number;
  readonly prompt: string;
  readonly options: readonly {
    readonly text: string;
    readonly feedback: string;
    readonly correct: boolean;
  }[];
}

export interface Lesson {
  readonly slug: string;
  readonly title: string;
  readonly questions: readonly Question[];
}

/** Those with questions, in order. src/integration/content/self-check.ts copies them from the front matter. */
export const lessons: readonly Lesson[] = recorded;
