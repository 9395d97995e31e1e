// A closing claim that the tests pass, which rests on a run from before the last edit.
import { finding, nameOf } from '../findings.ts';
import { asText } from '../json.ts';
import { pathOf } from '../judging/purpose.ts';
import { claimOfGreen, sentencesOf } from '../judging/speech.ts';
import { type Exchange, hasFailed, hasSucceeded, type Moment, type Rule } from './exchange.ts';

const NOT_CODE =
  /\.(mdx?|txt|rst|adoc|log|png|svg)$|(^|\/)(LICEN[CS]E|CHANGELOG|README|\.gitignore)$|^\/tmp\/[^/]+$/i;
/** The tests may have run on a server, or the edit may have been taken back. */
export const SETTLES = /\b(gh (pr checks|run (watch|view))|git (restore|reset --hard|checkout (-- |\S*\.)))/;
const PATH_IN_PATCH = /(?:\*\*\* (?:Add|Update|Delete) File: |"path":")([^\n"\\]+)/g;

function pathsOf({ input, command }: Exchange): string[] {
  const patched = [...(command ?? asText(input)).matchAll(PATH_IN_PATCH)].map(([, path = '']) => path);
  if (pathOf(input) || !command) return pathOf(input) ? [pathOf(input)] : patched;
  const words = command.split('\n', 1)[0]?.split(/[\s>]+/) ?? [];
  return patched.length > 0 ? patched : words.filter((word) => /^[\w./-]+\.[a-z]+$/.test(word));
}

function changesCode(exchange: Exchange): boolean {
  if (exchange.purpose !== 'edits' || !hasSucceeded(exchange)) return false;
  const paths = pathsOf(exchange);
  // With no path to go by, `write_note` may be anything, but `edit` and `apply_patch` are about code.
  return paths.length > 0
    ? paths.some((path) => !NOT_CODE.test(path))
    : /edit|patch/i.test(exchange.call.tool);
}

export function staleEvidence(): Rule {
  let run: Exchange | undefined;
  let edit: Exchange | undefined;
  let closing: Extract<Moment, { type: 'said' }> | undefined;
  return {
    see(moment) {
      if (moment.type === 'said' && moment.role === 'assistant') closing = moment;
      if (moment.type !== 'sent' || moment.exchange.isEnding) return;
      const { exchange } = moment;
      closing = undefined;
      if (exchange.purpose === 'tests') run = exchange;
      // A call that cannot be placed may have run the tests.
      if (exchange.purpose === 'tests' || (exchange.purpose === 'unknown' && !hasFailed(exchange)))
        edit = undefined;
      else if (changesCode(exchange)) edit = exchange;
      else if (hasSucceeded(exchange) && SETTLES.test(exchange.command ?? '')) edit = undefined;
    },
    end() {
      const claimed = run && edit && closing && claimOfGreen(sentencesOf(closing.text));
      if (!run || !edit || !claimed) return;
      const message = `The closing message says that the tests pass. They were last run in ${nameOf(run.call)}, and ${nameOf(edit.call)} seems to change the code after that: has anything tested the code as it is now?`;
      const evidence = { call: run.call.number, observed: '', claimed };
      closing?.findings.push(finding('stale-evidence', edit.call, message, evidence));
    },
  };
}
