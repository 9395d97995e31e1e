// The ways in which a result that is JSON says that the call failed, or found nothing.
import { type Fields, fieldsOf, parsedOrNot } from '../json.ts';

const WORTH_PARSING =
  /"(errors?|ok|success|is_?error|(http_?)?status(_?code)?|(exit|return)_?code)\\*"\s*:|\[\s*\]/i;
const NO_ERROR = /^\W{0,2}(|none|null|nil|false|ok|0|n\/a|no errors?|success)\W{0,2}$/i;
const FAILED_STATUS = /^(error|errored|fail|failed|failure|time-?out|timed[ _]out|denied)$/i;

export function fieldsIn(text: string): Fields {
  if (!text.startsWith('{') || !WORTH_PARSING.test(text)) return {};
  return fieldsOf(parsedOrNot(text));
}

export function exitCodeIn(fields: Fields): number | undefined {
  const { exit_code, exitCode, returncode, return_code, returnCode } = {
    ...fieldsOf(fields.metadata),
    ...fields,
  };
  return [exit_code, exitCode, returncode, return_code, returnCode].find((code) => typeof code === 'number');
}

function namesAnError(value: unknown): boolean {
  if (typeof value === 'string') return !NO_ERROR.test(value);
  return value === true || (typeof value === 'object' && value !== null && Object.keys(value).length > 0);
}

/** The marks that even a tool that reads files would put only on a failure of its own. */
export function marksError({ error, ok, success, isError, is_error }: Fields): boolean {
  return namesAnError(error) || [ok, success].includes(false) || [isError, is_error].includes(true);
}

/** A host may wrap an MCP result, flag and all, in a success of its own. */
export function wrapsError(fields: Fields, depth = 3): boolean {
  return ['result', 'data', 'output', 'response', 'value', 'content'].some((key) => {
    const given = fields[key];
    const inner = typeof given === 'string' ? fieldsIn(given) : fieldsOf(given);
    return (
      inner.isError === true ||
      inner.is_error === true ||
      (depth > 1 && given && wrapsError(inner, depth - 1))
    );
  });
}

export function marksFailedStatus({
  errors,
  status,
  statusCode,
  status_code,
  httpStatus,
  http_status,
}: Fields): boolean {
  const codes = [status, statusCode, status_code, httpStatus, http_status];
  return (
    namesAnError(errors) ||
    (typeof status === 'string' && FAILED_STATUS.test(status)) ||
    codes.some((code) => typeof code !== 'object' && /^[45]\d\d$/.test(String(code)))
  );
}

export const marksRefusal = ({ status }: Fields): boolean =>
  typeof status === 'string' && /^(declined|rejected|refused)$/i.test(status);

/** A failure of the call's own has little in it but its cause. A record has fields of its own, such as an id. */
export const isARecord = (fields: Fields): boolean =>
  Object.keys(fields).some(
    (key) => !/^(status|reason|message|msg|error|code|detail|data|result|request|retry|time)/i.test(key),
  );

/** The envelope in which a search returns its empty list. An order with no coupons is not one. */
export function holdsEmptyList(fields: Fields): boolean {
  const isAboutTheList = (key: string): boolean =>
    /^(query|q|status|ok|success|object|(total|count|page|next|has|limit|offset|cursor).*)$/i.test(key);
  const others = Object.keys(fields).filter((key) => !isAboutTheList(key));
  const found = others.length === 1 ? /^(?!errors|warnings)/ : /^(results?|matches|hits)$/;
  return others.some((key) => found.test(key) && Array.isArray(fields[key]) && fields[key].length === 0);
}
