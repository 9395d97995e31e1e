// The built search, for asking from Node.
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';

const built = await import(pathToFileURL(resolve('dist/find/index.js')).href);
export const { sections } = await built.unpack();
export const search = await built.openSearch();
export const hitsFor = (query) => search(query).hits ?? [];
export const pathsFor = (query) => hitsFor(query).map(({ place }) => place.path);
