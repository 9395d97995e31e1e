// What a shell command is for. This is no parser: it looks at the first words of each part.
import { asText, fieldsOf, parsedOrNot } from '../json.ts';
import type { Purpose } from './purpose.ts';

const SHELL_TOOL = /\b(shell|bash|terminal|command|powershell)\b/;
const MOST_READ = 20_000;
/** What `gh pr checks` exits with while a build is running. */
const CHECKS_PENDING = 8;
/** A program is ended like this once `head` has read enough. */
const PIPE_CLOSED = 141;
const SEARCHES = /^([ef]?grep|rg|ag|pgrep|lsof|which|command -v|git (grep|check-ignore))\b/;

const HERE_DOCUMENT = /<<-? ?['"]?(\w{1,40})['"]?(.*)[\s\S]*?(\n\1\b|$)/g;
const QUOTED = /"(?:[^"\\]|\\.)*"?|'[^']*'?/g;
const LAUNCHERS =
  /^[\s({]*((\w+=\S*|sudo|time|env|do|then|xargs|timeout \S+|npx|bunx|(uv|poetry|pipenv|pdm) run|(bundle|pnpm) exec|(\S*\/)?python[\d.]* -m) +)*(\S*\/)?/;
const WRITES_A_FILE = /(?<![\d&>=-])>>? ?(?!\/dev\/|\/tmp\/|&)[\w./~-]+\.(?!log\b|txt\b|out\b)[a-z]\w*/;

/** Any file but a log may be what the next command reads. */
const WRITES_ANYTHING = /((?<![\d&>=-])>>? ?|^tee (-a )?)(?!\/dev\/|\S*\.(log|out)\b)[^\s&>=-]/;
const IN_SCRIPT =
  /\btools\.(\w+)\((?:\s*\{[^{}]{0,200}?\b(?:cmd|command)"?: ?(?:"((?:[^"\\]|\\.)*)"|'([^']*)'|`([^`]*)`))?/g;

/** In order: of the parts of one command, the one nearest the top speaks for the whole. */
const PROGRAMS: [Purpose, RegExp][] = [
  [
    'tests',
    /^(py\.?test|unittest|tox|nox|jest|vitest|mocha|rspec|phpunit|ctest|bats|behave|\S*run_?-?tests?\S*|(npm|pnpm|yarn|bun|deno|go|cargo|dotnet|mix|swift|make|just|mise|turbo|rake|mvnw?|gradlew?|playwright|node|bazel|flutter) (\S+ ){0,4}?(--|:\S*:)?(test\S*|nextest))(\s|$)/,
  ],
  ['acts', /^gh (pr|issue|release) (create|comment)\b/],
  ['steps', /^(sleep|wait|watch)\b/],
  ['edits', /^(apply_?patch|patch|git apply|(sed|perl) (\S+ )?-\w*i)\b/],
  [
    'reads',
    /^(cat|ls|ll|head|tail|[ef]?grep|rg|ag|fd|find(?!.* -(delete|exec))|sed|awk|nl|wc|sort|uniq|cut|tr|jq|diff|cmp|stat|file|tree|du|df|pwd|cd|echo|printf|which|type|date|ps|pgrep|true|done|fi|for|tee|get-\w+|select-\w+|git (-C \S+ |--no-pager )?(status|diff|log|show|blame|grep|ls-files|rev-parse))(\s|$)/i,
  ],
  // What these print happened elsewhere, and is no verdict on the call.
  ['reads', /^(journalctl|(docker( compose)?|kubectl) logs|gh (issue|pr|run) view)(\s|$)/],
  ['changes', /^(git|gh|mkdir|rm|cp|mv|touch|chmod|ruff|black|prettier|eslint|biome|tsc|mypy|gofmt)\b/],
];
const STRONGEST_FIRST: Purpose[] = ['tests', 'unknown', 'acts', 'steps', 'edits', 'changes', 'reads'];

/** The command in a call's arguments, without the `bash -lc` round it. */
export function commandOf(input: unknown, toolWords: string): string | undefined {
  // A script of Codex CLI's is taken as the commands that it runs. One that polls is no command.
  if (typeof input === 'string' && toolWords === 'exec' && !input.includes('tools.write_stdin(')) {
    const parts = [...input.slice(0, MOST_READ).matchAll(IN_SCRIPT)].map(
      ([, tool, double, single, template]) =>
        double ? asText(parsedOrNot(`"${double}"`)) : (single ?? template ?? tool),
    );
    return parts.join('\n') || undefined;
  }
  const { command, cmd, commands } = fieldsOf(input);
  const given = command ?? cmd ?? commands ?? (SHELL_TOOL.test(toolWords) ? input : undefined);
  const text = Array.isArray(given) ? given.map(asText).join(given === commands ? '\n' : ' ') : given;
  if (typeof text !== 'string') return undefined;
  const [, mark = '', script] = /^\S*sh -\w?c (['"]?)(.*)/s.exec(text) ?? [];
  return script === undefined ? text : mark && script.endsWith(mark) ? script.slice(0, -1) : script;
}

export function partsOf(command: string): string[] {
  const bare = command.replace(HERE_DOCUMENT, '$2').slice(0, MOST_READ).replace(QUOTED, '""');
  return bare
    .split(/&&|[|;\n]/)
    .map((part) => part.slice(0, 300).replace(LAUNCHERS, '').trim())
    .filter((part) => part && !part.startsWith('#'));
}

function purposeOfPart(part: string): Purpose {
  const [purpose = 'unknown'] = PROGRAMS.find(([, pattern]) => pattern.test(part)) ?? [];
  return purpose === 'reads' && WRITES_A_FILE.test(part) ? 'edits' : purpose;
}

export function readCommand(command: string): { purpose: Purpose; editsOnTheWay: boolean } {
  const parts = partsOf(command);
  const purposes = parts.map(purposeOfPart);
  const purpose = STRONGEST_FIRST.find((each) => purposes.includes(each)) ?? 'unknown';
  return {
    purpose,
    editsOnTheWay:
      purpose !== 'edits' && (purposes.includes('edits') || parts.some((part) => WRITES_ANYTHING.test(part))),
  };
}

/** `find` exits with 0 whatever it finds, and so does any search behind a pipe. Only its silence tells. */
export function isSilentSearch(command: string, output: string): boolean {
  if (!/^(\(\w+ completed with no output\))?$/.test(output)) return false;
  const parts = partsOf(command);
  const search = parts.findLast((part) => !/^(head|tail|sort|uniq)\b/.test(part)) ?? '';
  const isQuiet = / -\w*q| --quiet/.test(search) || parts.some((part) => /(?<!2)>/.test(part));
  return /^(find|fd|[ef]?grep|rg|ag)\b/.test(search) && !isQuiet;
}

/** For some programs, an exit code is an answer: nothing was found, or "no", or "not yet". */
export function meaningOfExit(code: number, command: string, output: string): 'empty' | 'result' | undefined {
  const parts = partsOf(command);
  if (code === CHECKS_PENDING && parts.some((part) => part.startsWith('gh pr checks'))) return 'result';
  const last = parts.at(-1) ?? '';
  if (code === PIPE_CLOSED && /^head\b/.test(last)) return 'result';
  if (code !== 1) return undefined;
  // With -c, a search prints its count.
  if (SEARCHES.test(last)) return /^0?$/.test(output) ? 'empty' : undefined;
  if (/^(test|\[\[?) /.test(last)) return output ? undefined : 'result';
  const differs =
    /^(diff|cmp|git diff)\b/.test(last) &&
    /^($|diff |--- |\d|Files |Only in |Binary |[AMD]\t|.{1,200}( \| +\d| differ: ))/.test(output);
  return differs ? 'result' : undefined;
}
