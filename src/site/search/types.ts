/** Where a section is, and what to call it. */
export interface Place {
  /** From the site's root, with the section's anchor. */
  readonly path: string;
  readonly title: string;
  /** Such as "Lesson 2 · One complete call". */
  readonly page: string;
  readonly kind: 'section' | 'reference' | 'extra';
}

/** A paragraph, an item of a list or a table, with the questions that its author says it answers. */
export interface Passage {
  readonly sentences: string[];
  readonly questions: string[];
}

export interface Section {
  readonly place: Place;
  readonly passages: Passage[];
  /** Its own path, and that of every anchor inside it. */
  readonly paths: string[];
  /** Its cells' titles and the names in its code samples. They can be found, but are never quoted. */
  readonly names: string[];
}

/** Text in runs, so that a match can be marked without any of it being read as markup. */
export type Marked = readonly { readonly text: string; readonly match: boolean }[];

export interface Hit {
  readonly place: Place;
  readonly title: Marked;
  readonly excerpt: Marked;
}

export interface Definition {
  readonly term: string;
  readonly meaning: string;
}

/** What was made of the query. */
interface Reading {
  /** Its words that were misspelt or unfinished. */
  readonly corrected: readonly { readonly typed: string; readonly meant: string }[];
  /** Its words that are nowhere in the course. */
  readonly absent: readonly string[];
}

export type SearchAnswer =
  | { readonly kind: 'no-words' }
  | { readonly kind: 'too-long'; readonly limit: number }
  | (Reading & { readonly kind: 'hits'; readonly hits: Hit[]; readonly definitions: readonly Definition[] })
  | (Reading & { readonly kind: 'nothing'; readonly searched: readonly Place[] });

export type Search = (query: string) => SearchAnswer;

/** What the search box needs from the edition that it runs in. */
export interface SearchHost {
  /** The module that the build makes of `packed.ts`. */
  load(): Promise<{ openSearch(): Promise<Search> }>;
  link(path: string): string;
}
