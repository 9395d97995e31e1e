// `codex exec --json > log 2>&1` mixes the program's own diagnostics with its JSON.
import { countOf } from '../../text/words.ts';

const IS_CODEX = /^\{"type": ?"thread\.started"/m;
const DIAGNOSTIC =
  /^(Reading [\w ]{1,30} from stdin\.\.\.|\d{4}-\d\d-\d\dT[\d:.]+Z +(ERROR|WARN|INFO|DEBUG) )/;

/** Those lines are left empty, so that a later fault is still named at its own line. */
export function withoutCodexStderr(text: string, notes: string[]): string {
  if (!IS_CODEX.test(text)) return text;
  let count = 0;
  let isInside = false;
  const lines = text.split('\n').map((line) => {
    const begins = DIAGNOSTIC.test(line);
    count += Number(begins);
    // One that quotes a patch runs on until the next event.
    isInside = begins || (isInside && !line.startsWith('{"type"'));
    return isInside ? '' : line;
  });
  if (count > 0)
    notes.push(
      `Not read: ${countOf(count, 'diagnostic')} that Codex CLI printed among its JSON. A patch that did not apply may be reported only there.`,
    );
  return lines.join('\n');
}
