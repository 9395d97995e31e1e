// Styles that are written into a page, because fetching them would delay its first paint.
import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { transform } from 'lightningcss';

/** Minified sheets by their paths. Each comes once, after those that it imports. */
export function sheetsOf(paths: readonly string[], found = new Map<string, string>()): Map<string, string> {
  for (const path of paths) {
    if (found.has(path)) continue;
    const { code, dependencies } = transform({
      filename: path,
      code: readFileSync(path),
      minify: true,
      analyzeDependencies: true,
    });
    const imported = (dependencies ?? []).map((dependency) => {
      if (dependency.type !== 'import')
        throw new Error(`${path} uses url(), but a frame is one file. Draw it in the markup.`);
      return posix.join(posix.dirname(path), dependency.url);
    });
    sheetsOf(imported, found).set(path, Buffer.from(code).toString());
  }
  return found;
}

export const bundleStyles = (paths: readonly string[]): string => [...sheetsOf(paths).values()].join('');

export const TOKENS = 'components/controls/tokens.css';
export const sheetOfWidget = (name: string): string => `components/widgets/${name}/style.css`;

/** The styles of these widgets and of the controls that they use. */
export function widgetStyles(names: readonly string[]): string {
  return bundleStyles([TOKENS, ...names.map(sheetOfWidget)]);
}

/** Sheets that have many rules in common, as one that has each of them once. */
export function withoutRepeats(sheets: readonly string[]): string {
  const { code } = transform({ filename: 'pages.css', code: Buffer.from(sheets.join('')), minify: true });
  return Buffer.from(code).toString();
}
