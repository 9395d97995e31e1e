// Whether a result is a failure, an empty answer or neither, and on what evidence.
import { asText, type Fields } from '../json.ts';
import type { TranscriptCall, TranscriptObservation } from '../report.ts';
import { type Exit, exitOf } from './exit-code.ts';
import {
  exitCodeIn,
  fieldsIn,
  holdsEmptyList,
  isARecord,
  marksError,
  marksFailedStatus,
  marksRefusal,
  wrapsError,
} from './fields.ts';
import { type Conduct, isAReport, wordsOf } from './purpose.ts';
import { isSilentSearch, meaningOfExit } from './shell.ts';
import {
  beginsLikeAnError,
  endsInFailingTests,
  endsInFailure,
  endsOnAnError,
  mentionsLostConnection,
  mentionsTimeout,
  saysNothingWasFound,
  wasNotRun,
} from './signs.ts';

export interface Outcome {
  kind: TranscriptObservation['kind'];
  /** What showed a failure, besides any flag. */
  sign?: { exitCode: number } | 'failing-tests' | 'words';
  isConnectionLost?: boolean;
}

/** What `timeout` exits with. */
const TIMEOUT_EXIT = 124;
/** What a process exits with after Ctrl+C, which is how an agent stops its own server. */
const INTERRUPTED_EXIT = 130;
/** An empty list of these is good news. */
const LISTS_FAULTS = /\b(diagnostics|errors|problems|lints?|warnings)$/;
const OWES_A_RECEIPT = /\b(pay|charge|refund|transfer|buy|purchase)\b/;
/** Jobs that can be refused, besides those that count as acts. */
const MAY_BE_REFUSED = /^(checkout|deploy|merge|push|upload|(make|process|execute) payment)\b/;
/** To these calls, "declined" may be just what was asked for, or the state of the thing that they annotate. */
const MAY_WANT_A_NO = /declin|reject|refus|deny|rsvp|review|respon|comment|^add /;

type Request = Pick<TranscriptCall, 'tool' | 'arguments'>;

/** In a compiler's complaints: a numbered line of source, and a "timeout" that is only a name. */
const SOMEBODYS_CODE = /^[> ]{0,8}\d{1,6}( \|| {2}|\t).*|\btime-?out\b(?! (after|of|exceeded))/gim;

/** The part of a failure's text that can speak of the call itself, and not of the code that it ran or quotes. */
function aboutTheCall(text: string, { purpose, command, quotes }: Conduct, sign: Outcome['sign']): string {
  // A test may fail by a timeout of its own. The run still came back, so its outcome is known.
  if (sign === 'failing-tests') return '';
  const isMostlyCode = purpose === 'tests' || purpose === 'edits' || (quotes && command !== undefined);
  const part = isMostlyCode ? (text.split('\n', 1)[0] ?? '') : text;
  return command === undefined ? part : part.replace(SOMEBODYS_CODE, '');
}

function failure(text: string, conduct: Conduct, sign: Outcome['sign']): Outcome {
  const found = sign ? { sign } : {};
  const words = aboutTheCall(text, conduct, sign);
  if ((typeof sign === 'object' && sign.exitCode === TIMEOUT_EXIT) || mentionsTimeout(words))
    return { kind: 'timeout', ...found };
  return mentionsLostConnection(words)
    ? { kind: 'timeout', isConnectionLost: true, ...found }
    : { kind: 'error', ...found };
}

function outcomeOfExit({ code = 0, output }: Exit, text: string, conduct: Conduct): Outcome {
  if (code === INTERRUPTED_EXIT && conduct.purpose === 'steps' && !conduct.command) return { kind: 'result' };
  const kind = conduct.command && meaningOfExit(code, conduct.command, output);
  return kind ? { kind } : failure(text, conduct, { exitCode: code });
}

/** A tool that changes something often has nothing to say. One that moves money should. */
function isEmptyByShape(text: string, { purpose }: Conduct, tool: string): boolean {
  if (LISTS_FAULTS.test(wordsOf(tool))) return false;
  const isSilenceNormal =
    /^(edits|acts|undoes|changes|steps|thinks)$/.test(purpose) && !OWES_A_RECEIPT.test(wordsOf(tool));
  return !isSilenceNormal && (/^(\[\s*\]|\{\s*\})$/.test(text) || holdsEmptyList(fieldsIn(text)));
}

/** A status may be the call's own, or that of the thing which it looked up. */
function failsByStatus(fields: Fields, { purpose }: Conduct, call: Request): boolean {
  if (!marksRefusal(fields) && !marksFailedStatus(fields)) return false;
  const name = wordsOf(call.tool);
  const looksUp = purpose === 'reads' || isAReport(name);
  if (marksFailedStatus(fields)) {
    const isOfAThing =
      /^(failed|denied)$/i.test(asText(fields.status)) && (name.endsWith('status') || isARecord(fields));
    return !(looksUp && isOfAThing) || marksFailedStatus({ ...fields, status: undefined });
  }
  const acts = !looksUp && (purpose === 'acts' || MAY_BE_REFUSED.test(name));
  return acts && !MAY_WANT_A_NO.test(name) && !/"(declin|reject|refus|deny)\w*"/i.test(call.arguments);
}

/** A result without the tags that Gemini CLI puts round a tool's words. */
export const contentOf = (result: string): string => result.replace(/<\/?untrusted_context>\n?/g, '').trim();

export function outcomeOf(result: string, flagged: boolean, conduct: Conduct, call: Request): Outcome {
  const text = contentOf(result);
  const { command, quotes } = conduct;
  const fields = fieldsIn(text);
  const listed = exitCodeIn(fields);
  const exit =
    listed === undefined
      ? exitOf(text, !quotes || text.startsWith('Command: ') || text.startsWith('Output: '))
      : { code: listed, output: (asText(fields.output ?? fields.stdout) + asText(fields.stderr)).trim() };
  const { code, output } = exit;
  if (code) return outcomeOfExit(exit, text, conduct);
  if (flagged) return failure(text, conduct, undefined);
  if (!quotes && endsInFailingTests(output)) return failure(text, conduct, 'failing-tests');
  const isScript = text.startsWith('Script completed');
  if (!quotes && (isScript || command?.includes('|')) && endsInFailure(output))
    return failure(text, conduct, 'words');
  // Only a wait can be told to end a script. Any other was cut short.
  if (text.startsWith('Script terminated') && conduct.purpose !== 'steps')
    return failure(text, conduct, 'words');

  // Exit code 0 settles it, unless a pipe may have hidden another.
  const isSettled = code === 0 && (quotes || !command?.includes('|'));
  const showsAFile = quotes && command !== undefined;
  const readsAsError = showsAFile
    ? wasNotRun(output)
    : beginsLikeAnError(output) ||
      (!quotes && failsByStatus(fields, conduct, call)) ||
      (!quotes && command !== undefined && conduct.purpose !== 'tests' && endsOnAnError(output)) ||
      marksError(fields) ||
      wrapsError(fields);
  if (!isSettled && readsAsError) return failure(text, conduct, 'words');
  const isEmpty = showsAFile
    ? isSilentSearch(command, output)
    : saysNothingWasFound(output) || isEmptyByShape(output, conduct, call.tool);
  return { kind: isEmpty ? 'empty' : 'result' };
}
