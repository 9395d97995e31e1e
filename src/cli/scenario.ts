import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { reportOn } from '../core/scenario/checker/report.ts';
import { MOST_FILE_BYTES } from '../core/scenario/file/read.ts';
import { printable, readUpTo } from './input.ts';
import { Misuse, Refusal } from './refusal.ts';
import type { Subcommand } from './subcommand.ts';

export const scenarioCommand: Subcommand = {
  options: [],
  refusalCode: 2,
  async run({ operands: [path, ...extra] }) {
    if (!path || extra.length > 0) throw new Misuse('scenario takes one file, or - for standard input.');
    const bytes = await readUpTo(path, MOST_FILE_BYTES);
    if (typeof bytes === 'string') throw new Refusal(printable(bytes));
    const { outcome, lines } = reportOn(path, legacyHookDecode(bytes));
    return { text: lines.map(printable).join('\n'), exitCode: outcome === 'refused' ? 1 : 0 };
  },
};
