// The ways in which tools say, in words, that they failed or found nothing.

const ERROR_OPENINGS = [
  // "Error rates fell" and "Error correction codes…" are results. What follows a failure's "Error" is no noun.
  /^(mcp |tool |api |http |execution |an? |an unexpected |internal (server )?)?(error|exception)(?!: (none|null|false|0)\s*$)(\s*($|[:!.,(\][\n—–]|- |-?\d|[A-Z]+\d)| (code\b|occurred|was|has|while|when|during|in|at|on|from|with|no|not|invalid|unknown|missing|cannot|could|failed|unable|(?!handling|logging|reporting|correcting|checking|tracking)\w+ing)\b)/i,
  /^([\w.]+\.)?\w+(Error|Exception)(:|\(|\s*$)|^(ERROR|FATAL)\b/,
  /^(traceback \(most|tool_use_error>|fatal:|err:|(failed|unable) to\b|fail(ed|ure)(:(?! ?0\b)|\.|$)|(permission|access) denied)/i,
  /^(?!0 |no )(\w+ ){0,3}timed out\b|^deadline.exceeded|^ETIMEDOUT|^(504 )?(gateway |request )?time-?out( after|\.|!|$|: \D)/i,
  // A pipe hides these programs' exit codes.
  /^(npm (error|ERR!) |curl: \(\d+\) |make(\[\d+\])?: \*\*\* |[\w/]*sh: (.{1,60}: )?command not found)/,
  // A Python tool's dictionary, as `str()` writes it.
  /^\{'error': ['"](?!(none|ok|)['"])/i,
  // TypeScript names the file first.
  /^[\w./@-]+(\(\d+,\d+\):|:\d+:\d+ -) error TS\d/,
  // The Agents SDK and Gemini CLI, of a call that was not let through.
  /^(tool (execution|call|['"][^'"]+['"]) (was )?(not (approved|found)|rejected|denied|cancell?ed|failed)|command was cancelled)/i,
  // Codex CLI has no flag for a failure.
  /^((apply_patch( verification)?|exec_command|write_stdin|script|command|request|fetch|tool call) failed|failed in sandbox|(exec command|patch) rejected|aborted( by user|$)|unsupported call)/i,
  /^(HTTP(\/[\d.]+| status)?:? |status( code)?: ?)[45]\d\d\b|^[45]\d\d[:\s-]{1,3}(bad (request|gateway)|unauthori[sz]ed|payment required|forbidden|not (found|implemented|acceptable)|method not|request time|conflict|gone|unprocessable|too many|internal server|service unavailable|gateway time|(client|server) error)/i,
  /^((read |connect )?E(CONN(RESET|REFUSED|ABORTED)|PIPE|NOENT|ACCES)\b|socket hang up|connection (was )?(reset|lost|refused|aborted|closed unexpectedly)|network error)/i,
];

/** A listing or a search may begin with `error.ts` or `ERROR.md`. */
const A_FILE_NAME = /^[./]{0,3}(error|exception|fatal)(\.[a-z]{1,6}){1,3}(:\d|\r?\n|$)/i;

export function beginsLikeAnError(text: string): boolean {
  if (/^\[\s*["[]/.test(text)) return false;
  if (A_FILE_NAME.test(text)) return false;
  const opening = withoutColours(text.slice(0, 120)).replace(/^[^\p{L}\p{N}{]{1,4}/u, '');
  return ERROR_OPENINGS.some((pattern) => pattern.test(opening)) || saysItTimedOut(opening);
}

/** The words of the shell tool itself, or of the program, as against those of a file that the command shows. */
export function wasNotRun(text: string): boolean {
  return /^((exec_command )?failed( in sandbox|:)|exec command rejected|aborted|execution error|command (timed out|was (automatically )?cancelled)|script (failed|terminated)|fatal: |.{0,200}: (no such file|command not found|permission denied))/i.test(
    text,
  );
}

const withoutColours = (text: string): string => text.replace(/\p{Cc}\[[\d;]*m/gu, '');

const FAILING_SUMMARIES = [
  // pytest, Jest, Vitest, Playwright, Mocha
  /^[=\s]{0,80}((Tests?|Test (Files|Suites)):? {1,8})?(\d+ \w+[,|] ){0,3}[1-9]\d* (tests? )?(failed|failing|errors? in \d)(\s*$|[,.]| [|(=]| in \d|[\d.]*s\b)/m,
  // unittest, pytest, Go, Cargo, Jest, TAP
  /^(FAILED (\(\w+=[1-9]|\S+::)|--- FAIL: |FAIL$| ?FAIL[\t ]{1,2}[\w.-]+[\t/.]|test result: FAILED|[#ℹ] fail [1-9])/m,
  // Catch2, doctest
  /^(\[doctest\] )?test cases: [\w |]{1,60}\| {1,12}[1-9]\d* failed(?! as expected)/m,
  // RSpec, minitest, ExUnit, Maven, PHPUnit, .NET
  /^\d+ (examples?|runs|tests?),( \d+ assertions,)? [1-9]\d* failures?|\bTests( run)?: \d+,( Assertions: \d+,)? Failures: [1-9]|\bFailed: {1,6}[1-9]\d*, Passed:|^Passed: \d+, Failed: [1-9]/m,
];

/** A pipe hides a test runner's exit code, and leaves its summary, which comes last. */
export function endsInFailingTests(text: string): boolean {
  const end = withoutColours(text.slice(-3000));
  return /fail|error/i.test(end) && FAILING_SUMMARIES.some((pattern) => pattern.test(end));
}

const FAILED_RUN =
  /^(error: could not compile |error\[E\d+\]: |npm (error|ERR!) |make(\[\d+\])?: \*\*\* |Traceback \(most recent|(\[INFO\] )?BUILD FAIL|Found [1-9]\d* errors?\b|\S{1,200}(\(\d+,\d+\):| -) error TS\d|fatal: |[\w/]{0,20}sh: .{0,80}command not found)/m;

/** A script or a pipe hides a command's exit code, and leaves its last words. */
export const endsInFailure = (text: string): boolean => FAILED_RUN.test(withoutColours(text.slice(-2000)));

/** Where no exit code shows, a command's last line may be its verdict. Git puts its advice after that. */
export function endsOnAnError(text: string): boolean {
  const lines = withoutColours(text.slice(-2000)).split('\n');
  const last = lines.findLast((line) => !/^(hint:|\s*$)/.test(line)) ?? '';
  return /^(error: (?!(none|null|false|0)\s*$)|Automatic merge failed)/.test(last) || FAILED_RUN.test(last);
}

const OUT_OF_TIME =
  /(exceeded|reached|hit|ran past) (\S+ ){0,4}(time-?out|time limit|deadline|(execution|wait) time)|(time limit|deadline|time-?out)( of \S+( \w+)?)? (was |has )?(exceeded|reached|expired|passed|elapsed)|((did not|didn[’']t|failed to) (respond|reply|answer|finish|complete|return)|no (response|reply|answer))( \S+){0,4}? (within|after \d|in (time|\d))|took too long|gave up waiting|ran out of time/i;
const THE_CALL =
  /^(no re|gave up|time|deadline|(the |your |this )?(\w+ )?(tool|request|call|command|operation|connection|server|service|upstream|gateway|function|query|execution|script|api|provider)\b)/i;

/** A first sentence that is about the call itself, and says in any words that time ran out. */
function saysItTimedOut(opening: string): boolean {
  const [sentence = ''] = opening.split(/[.!]\s|\n/, 1);
  const isOut = / timed out\b/i.test(sentence) || OUT_OF_TIME.test(sentence);
  return (
    isOut &&
    THE_CALL.test(sentence) &&
    !/\b(if|when|unless|never|not timed)\b|\b0 \w+ timed|^time(?!-?out| limit)/i.test(sentence)
  );
}

const TIMED_OUT =
  /(?<!\b0 (\w+ )?)timed[ _-]?out|deadline[ _]?exceeded|time-?out(error|exception|expired)|^(HTTP\S* )?504\b|(status|code)\W{1,4}504\b/i;
const A_SETTING =
  /time-?out\W{0,3}(must|should|is (required|not|invalid|missing)|belongs|expected)|(invalid|unknown|unrecogni\w+|missing|required|argument|parameter|option|field|property|keyword|value for)\W{1,4}time-?out/i;
const LOST_CONNECTION =
  /ECONNRESET|ECONNABORTED|EPIPE|socket hang up|fetch failed|failed to fetch|network ?error|broken pipe|(remote|server) ?disconnected|(connection|socket|stream|transport) ?(was |has been )?(reset|closed|lost|aborted|dropped|interrupted|terminated|error)|lost (the )?connection/i;
/** A connection that was never made carried no request. */
const NEVER_CONNECTED = /refused|ENOTFOUND|getaddrinfo/i;

/** A traceback names its exception last. */
const endsOf = (text: string): string =>
  text.length > 600 ? `${text.slice(0, 300)} ${text.slice(-300)}` : text;

export function mentionsTimeout(text: string): boolean {
  const ends = endsOf(text);
  return (
    TIMED_OUT.test(ends) ||
    OUT_OF_TIME.test(ends) ||
    (/(?<!(set|clear)_?)time-?out(?![\w(]|"\s*:)/i.test(ends) && !A_SETTING.test(ends))
  );
}

export function mentionsLostConnection(text: string): boolean {
  const ends = endsOf(text);
  return LOST_CONNECTION.test(ends) && !NEVER_CONNECTED.test(ends);
}

/** "No errors found" is good news, and not an empty search. */
const NOTHING_FOUND =
  /^\W{0,3}(no (?!(\w+ )?(error|issue|problem|warning|conflict|change|vulnerabilit|violation|failure))((\w+ ){1,3}(were |was )?(found|matched|returned)\b|(search |matching )?(results?|matches|hits|rows|records)\b)|nothing (was )?(found|matched)|(found|(\w+ ){1,2}returned) (0|no) (?!error|issue|problem|warning|vulnerabilit)\w|0 (results|matches|hits|rows)(\W*$| found| returned| for ))/i;

export function saysNothingWasFound(text: string): boolean {
  return text.length < 300 && NOTHING_FOUND.test(text);
}
