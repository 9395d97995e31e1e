import { mightBeWireCall } from '../../../src/core/wire/might-be.ts';
import type { WireReading } from '../../../src/core/wire/read.ts';
import { useOnDemand } from '../../host/on-demand.ts';

const loadReader = (): Promise<typeof import('../../../src/core/wire/read.ts')> =>
  import('../../../src/core/wire/read.ts');

const NOT_LOADED: WireReading = {
  ok: false,
  message: 'The reader of wire formats did not load. Reload to try again.',
};

/** How the text reads as a call in a wire format, for display. */
export function useWireCall(text: string): WireReading | undefined {
  const isWanted = mightBeWireCall(text);
  const { loaded, problem } = useOnDemand(loadReader, isWanted);
  if (!isWanted) return undefined;
  return problem ? NOT_LOADED : loaded?.readWireCall(text);
}

/** The same for Run, which waits for the reader if it must. A native call never waits. */
export function withWireCall(text: string, use: (reading: WireReading | undefined) => void): void {
  if (mightBeWireCall(text))
    loadReader().then(
      ({ readWireCall }) => use(readWireCall(text)),
      () => use(NOT_LOADED),
    );
  else use(undefined);
}
