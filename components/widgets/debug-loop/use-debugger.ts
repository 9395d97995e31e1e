import { useEffect, useState } from 'preact/hooks';
import { loadModule } from '../../../src/engines/assets.ts';
import type { Debugger, PythonStatus } from '../../../src/engines/python/debugger.ts';
import { useCell } from '../../host/cell.ts';
import { useOnDemand } from '../../host/on-demand.ts';

type Module = typeof import('../../../src/engines/python/debugger.ts');

export interface LazyDebugger {
  readonly tools: Debugger | undefined;
  readonly status: PythonStatus;
  /** Loads the cases and their tools, but not Python. On failure the status says why. */
  load(): Promise<Debugger | undefined>;
}

export function useDebugger(): LazyDebugger {
  const { host } = useCell();
  const [status, setStatus] = useState<PythonStatus>({});
  const {
    loaded: tools,
    problem,
    load,
  } = useOnDemand(
    async () =>
      (await loadModule<Module>(host.asset, 'engines/debugger.js')).createDebugger(host.asset, setStatus),
    false,
  );
  useEffect(() => () => tools?.close(), [tools]);
  return { tools, status: problem ? { problem } : status, load };
}
