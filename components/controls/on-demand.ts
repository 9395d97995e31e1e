import { useEffect, useState } from 'preact/hooks';

/** A module, fetched once it is wanted. Undefined until it comes, and `failed` if it does not. */
export function useOnDemand<Module>(
  load: () => Promise<Module>,
  isWanted = true,
): Module | 'failed' | undefined {
  const [loaded, setLoaded] = useState<Module | 'failed'>();
  useEffect(() => {
    if (isWanted) load().then(setLoaded, () => setLoaded('failed'));
  }, [load, isWanted]);
  return loaded;
}
