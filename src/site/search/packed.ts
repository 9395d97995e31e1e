// The whole of search as one module, which arrives whole or not at all, and also runs from file://.
import { glossary } from '../../../content/glossary.ts';
import { createSearch } from './engine.ts';
import type { Search, Section } from './types.ts';

/** Supplied by the build: JSON, gzipped for the one file's sake, in base 64. */
declare const PACKED: string;

/** `english` has the stems of everyday words. */
export function unpack(): Promise<{ sections: Section[]; english: string[] }> {
  const bytes = Uint8Array.from(atob(PACKED), (each) => each.charCodeAt(0));
  return new Response(new Response(bytes).body?.pipeThrough(new DecompressionStream('gzip'))).json();
}

export async function openSearch(): Promise<Search> {
  const { sections, english } = await unpack();
  return createSearch(sections, glossary, new Set(english));
}
