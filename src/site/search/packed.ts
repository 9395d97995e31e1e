// The whole of search as one module, which arrives whole or not at all, and also runs from file://.
import { glossary } from '../../../content/glossary.ts';
import { createSearch } from './engine.ts';
import type { Search, Section } from './types.ts';

/** Supplied by the build. */
declare const SECTIONS: Section[];
/** Supplied by the build: the stems of everyday English words, with spaces between. */
declare const ENGLISH: string;

export const sections = SECTIONS;
export const openSearch = (): Search => createSearch(sections, glossary, new Set(ENGLISH.split(' ')));
