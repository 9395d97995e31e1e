import type { JSX } from 'preact';
import { summariseCall, toolNameOf } from '../../../src/core/describe/summary.ts';
import type { Attempt } from '../../../src/core/runtime/attempt.ts';
import type { Tool } from '../../../src/core/runtime/tool.ts';
import { AS_IS } from '../../host/as-is.ts';

/** A call in a few words, such as "calculator 347 × 28". */
export function CallName<World>({ of, tools }: { of: Attempt; tools: readonly Tool<World>[] }): JSX.Element {
  return (
    <span translate={AS_IS}>
      <code>{toolNameOf(of)}</code> {summariseCall(of, tools)}
    </span>
  );
}
