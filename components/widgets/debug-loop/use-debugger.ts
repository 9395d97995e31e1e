import { useEffect, useRef, useState } from 'preact/hooks';
import { loadModule } from '../../../src/engines/assets.ts';
import type { Debugger, PythonStatus } from '../../../src/engines/python/debugger.ts';
import { useCell } from '../../host/cell.ts';

type Module = typeof import('../../../src/engines/python/debugger.ts');

export interface LazyDebugger {
  readonly tools: Debugger | undefined;
  readonly status: PythonStatus;
  /** Loads the cases and their tools, but not Python. On failure the status says why. */
  load(): Promise<Debugger | undefined>;
}

export function useDebugger(): LazyDebugger {
  const { host } = useCell();
  const tools = useRef<Debugger>();
  const [status, setStatus] = useState<PythonStatus>({});
  useEffect(() => () => tools.current?.close(), []);
  async function load(): Promise<Debugger | undefined> {
    if (tools.current) return tools.current;
    try {
      const { createDebugger } = await loadModule<Module>(host.asset, 'engines/debugger.js');
      tools.current ??= createDebugger(host.asset, setStatus);
      setStatus({});
    } catch (error) {
      setStatus({ problem: (error as Error).message });
    }
    return tools.current;
  }
  return { tools: tools.current, status, load };
}
