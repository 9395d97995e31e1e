// A real search: it reads every document in its scope, and none outside it.
import * as z from 'zod/mini';
import { receiptSchema, respond, type Tool, toolError } from '../../runtime/tool.ts';
import { listOf, quote } from '../../text/words.ts';

export interface SearchDocument {
  readonly shelf: string;
  readonly title: string;
  readonly text: string;
}
export type Corpus = readonly SearchDocument[];

export const searchRequestSchema = z.strictObject({ query: z.string(), scope: z.array(z.string()) });
export type SearchRequest = z.infer<typeof searchRequestSchema>;

/** Titles: of the documents that matched, and of all that were read. */
export const searchValueSchema = z.strictObject({
  matches: z.array(z.string()),
  searched: z.array(z.string()),
});

const MOST_WORDS = 50;

export function wordsIn(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}

export function shelvesOf(corpus: Corpus): string[] {
  return [...new Set(corpus.map(({ shelf }) => shelf))];
}

export const search: Tool<Corpus, SearchRequest> = {
  name: 'search',
  description:
    'Finds the documents, on the shelves in scope, in which every word of the query begins a word.',
  input: searchRequestSchema,
  output: receiptSchema(searchValueSchema, searchRequestSchema),
  summarise: ({ query, scope }) => `${quote(query)} in ${listOf(scope) || 'nothing'}`,
  run(request, corpus, revision) {
    const wanted = wordsIn(request.query);
    const shelves = shelvesOf(corpus);
    if (wanted.length > MOST_WORDS) return toolError(`The query is over the limit of ${MOST_WORDS} words.`);
    if (wanted.length === 0) return toolError('The query has no words in it.');
    if (request.scope.length === 0 || !request.scope.every((shelf) => shelves.includes(shelf))) {
      return toolError(`The scope must be one or more of ${listOf(shelves)}.`);
    }
    const searched = corpus.filter(({ shelf }) => request.scope.includes(shelf));
    const matches = searched.filter(({ title, text }) => {
      const words = wordsIn(`${title} ${text}`);
      return wanted.every((start) => words.some((word) => word.startsWith(start)));
    });
    const titles = (documents: Corpus): string[] => documents.map(({ title }) => title);
    return respond({ value: { matches: titles(matches), searched: titles(searched) }, request, revision });
  },
};
