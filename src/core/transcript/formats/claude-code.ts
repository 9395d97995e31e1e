// Claude Code's session logs, and what it prints with `--output-format stream-json`. The messages are Anthropic's.
import { isRecord } from '../../text/json.ts';
import { asText, type Fields, fieldsOf } from '../json.ts';
import { severalRuns } from '../refusal.ts';
import { quote } from '../wording.ts';
import { SUBAGENT, type Writer } from './log.ts';

/** Lines that hold no call of the run. Some repeat one, or mention its id. */
const BOOKKEEPING =
  /^(summary|system|progress|attachment|result|tag|mode|(file-history|attribution)-\w+|queue-operation|last-prompt|permission-mode|(ai|custom)-title|agent-(name|color|setting)|pr-link|(worktree|cost)-state|api-request(-\w+)?|atis-latch|saved_hook_context|stream_event|rate_limit_event|auth_status|prompt_suggestion|tool_(progress|use_summary))$/;

const isSaid = ({ type, message }: Fields): boolean =>
  (type === 'user' || type === 'assistant') && isRecord(message);

/** A resumed session takes a new id and points back to the old one. A new session points back to nothing. */
function refuseSeveralSessions(said: Fields[]): void {
  const starts = said.filter((line) => line.parentUuid === null && !line.isSidechain);
  const ids = [...new Set(starts.map((line) => quote(asText(line.sessionId))))];
  if (ids.length > 1) throw severalRuns(ids.length, `starting with the sessions ${ids[0]} and ${ids[1]}`);
}

export const claudeCode: Writer = {
  name: 'Claude Code',
  owns: (line) =>
    'leafUuid' in line ||
    line.type === 'file-history-snapshot' ||
    (isSaid(line) && ['sessionId', 'session_id', 'uuid'].some((key) => key in line)),
  unwrap(lines, log) {
    refuseSeveralSessions(lines.map(fieldsOf).filter(isSaid));
    const seen = new Set<unknown>();
    return lines.flatMap((entry) => {
      const line = fieldsOf(entry);
      if (fieldsOf(line.data).type === 'agent_progress') log.leftOut.add(SUBAGENT);
      if (!isSaid(line)) return BOOKKEEPING.test(asText(line.type)) ? [] : [entry];
      // Resuming may write earlier lines again.
      if (line.uuid && seen.has(line.uuid)) return [];
      seen.add(line.uuid);
      const message = { role: line.type, ...fieldsOf(line.message) };
      return line.isMeta || line.isCompactSummary ? { ...message, role: 'system' } : message;
    });
  },
};
