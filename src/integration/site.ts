// The site as the build's steps see it. `npm run build` makes every output; the dev server makes one when it is asked for.
import { once } from '../core/text/lists.ts';

/** By their paths from the site's root. */
export type Files = Record<string, string | Uint8Array>;

export interface Page {
  /** From the site's root, such as "lessons/one-complete-call/". */
  readonly path: string;
  readonly html: string;
  /** The page as it was rendered, if its `<Answers>` have since been taken out. */
  readonly withAnswers?: string;
}

/** Files of the site that are not Astro's. */
export interface Output {
  /** A file, or a folder with its slash, that holds all of them. */
  readonly at: string;
  /** Set when it is made of the built pages' own styles and scripts, which the dev server does not have. */
  readonly needsBuild?: true;
  make(site: Site): Promise<Files>;
}

export interface Site {
  pages(): Promise<readonly Page[]>;
  /** An output's files. It is made once, however many ask. */
  filesOf(output: Output): Promise<Files>;
}

export function createSite(readPages: Site['pages']): Site {
  let pages: ReturnType<Site['pages']> | undefined;
  const site: Site = {
    pages: () => (pages ??= readPages()),
    filesOf: once((output: Output) => output.make(site)),
  };
  return site;
}

export const oneFileAt = (at: string, make: (site: Site) => Promise<string | Uint8Array>): Output => ({
  at,
  make: async (site) => ({ [at]: await make(site) }),
});
