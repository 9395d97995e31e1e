import type { JSX } from 'preact';
import type { Attempt } from '../../src/runtime/attempt.ts';
import { pretty } from '../../src/runtime/json.ts';
import type { Tool } from '../../src/runtime/tool.ts';
import { shorten } from '../../src/runtime/words.ts';

interface Props<World> {
  readonly attempt: Attempt;
  readonly tool: Tool<World> | undefined;
}

/** Technical mode's view of one attempt. */
export function RawExchange<World>({ attempt }: Props<World>): JSX.Element {
  return (
    <div class="te-pair">
      <div class="te-stack">
        <p class="te-muted">Raw request</p>
        <pre class="te-code">{shorten(attempt.text, 2000)}</pre>
      </div>
      <div class="te-stack">
        <p class="te-muted">Raw response</p>
        <pre class="te-code">{pretty(attempt.response ?? attempt.observation)}</pre>
      </div>
    </div>
  );
}
