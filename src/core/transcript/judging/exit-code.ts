// A command's exit code, where a shell tool reports it only in the text of its result.

const EXIT_LINE =
  /^[\s[(<]{0,3}(?:(?:the )?(?:process|command|script) (?:exited|failed|finished|completed) with )?(?:exit[ _]?(?:code|status)|return[ _]?code|(?<=with )(?:code|status))[:=> ]{1,3}(-?\d{1,10})\b/i;
/** Codex CLI's scripts print each command's result as a line of JSON. One that printed nothing may be an empty search. */
const FAILED_IN_SCRIPT = /^\{"chunk_id":[^{}\n]{0,100}"exit_code":(?!0|1,"original_token_count":0)(-?\d+)/m;
/** Claude Code reports on a background command in tags, before its output. */
const IN_TAGS = /^(?:<\w+>[^<\n]{0,80}<\/\w+>\s{0,4}){1,6}<exit_code>(-?\d{1,10})</;
const AFTER_COMMAND = /\n(Chunk ID: \w+\r?\n)?Wall time: [\d.]+ seconds\r?\n/;
const SCRIPT_HEADER = /^Script completed\s+(Wall time.*\s+)?(Output:\s*)?/;
const HEADER_LINES = 8;
const TRAILER_LINES = 5;

export interface Exit {
  code: number | undefined;
  /** What the command itself printed. */
  output: string;
}

function codeIn(lines: string[]): number | undefined {
  const found = lines.map((line) => EXIT_LINE.exec(line)?.[1]).find(Boolean);
  return found === undefined ? undefined : Number(found);
}

/** `trustsEnd` is false where the text may be a file, whose last lines can say anything. */
export function exitOf(whole: string, trustsEnd: boolean): Exit {
  // Some versions of Codex CLI first repeat the command, however many lines it has.
  const text = whole.startsWith('Command: ') ? whole.slice(whole.search(AFTER_COMMAND) + 1) : whole;
  const start = text.slice(0, 400).split(/\r?\n/, HEADER_LINES);
  // Codex CLI puts a header before a line that says "Output:".
  const header = start.indexOf('Output:');
  if (header > 0 && /^(Chunk ID|Wall time|Exit code|Process)/.test(start[0] ?? '')) {
    return {
      code: codeIn(start.slice(0, header)),
      output: text.slice(text.indexOf('Output:') + 'Output:'.length).trim(),
    };
  }
  if (text.startsWith('Script completed')) {
    const code = FAILED_IN_SCRIPT.exec(text)?.[1];
    return { code: code ? Number(code) : undefined, output: text.replace(SCRIPT_HEADER, '') };
  }
  const tagged = IN_TAGS.exec(text)?.[1];
  if (tagged) return { code: Number(tagged), output: text };
  const first = codeIn(start.slice(0, 1));
  if (first !== undefined) return { code: first, output: text.slice(start[0]?.length).trim() };
  const end = trustsEnd ? text.slice(-400).split(/\r?\n/).slice(-TRAILER_LINES).reverse() : [];
  const code = codeIn(end) ?? (trustsEnd ? codeIn(start.slice(0, 4)) : undefined);
  // Gemini CLI's way to show that a command printed nothing.
  const isSilent = code !== undefined && /^Output: \(empty\)$/m.test(text.slice(0, 1000));
  return { code, output: isSilent ? '' : text };
}
