import { useEffect, useState } from 'preact/hooks';

export interface OnDemand<Loaded> {
  readonly loaded?: Loaded;
  /** Why it did not come. */
  readonly problem?: string;
  /** Fetches it now, or again after a failure. It never rejects. */
  load(): Promise<Loaded | undefined>;
}

/** The one way that a widget fetches code late: once it is wanted, or when `load` is called. */
export function useOnDemand<Loaded>(fetch: () => Promise<Loaded>, isWanted = true): OnDemand<Loaded> {
  const [state, setState] = useState<Omit<OnDemand<Loaded>, 'load'>>({});
  const [asked] = useState<{ once?: Promise<Loaded | undefined> | undefined }>({});
  function load(): Promise<Loaded | undefined> {
    asked.once ??= fetch().then(
      (loaded) => {
        setState({ loaded });
        return loaded;
      },
      (error: Error) => {
        asked.once = undefined;
        return void setState({ problem: error.message });
      },
    );
    return asked.once;
  }
  useEffect(() => void (isWanted && load()), [isWanted]);
  return { ...state, load };
}
