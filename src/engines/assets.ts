/** The host's way to a file under `engines/`. It rejects with the reason where the file cannot be had. */
export type Asset = (path: string) => Promise<Response>;

export async function fetchAsset(asset: Asset, path: string): Promise<Response> {
  const response = await asset(path);
  if (!response.ok) throw new Error(`The download of ${path} failed with status ${response.status}.`);
  return response;
}

/** A script's bytes as a URL, since the one-file edition has no address to import it from. */
export async function scriptUrl(asset: Asset, path: string): Promise<string> {
  const source = await (await fetchAsset(asset, path)).text();
  return URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));
}

const modules = new Map<string, unknown>();

/** Loads one of the separately built modules. A failure is not remembered, so it can be retried. */
export async function loadModule<Module>(asset: Asset, path: string): Promise<Module> {
  if (!modules.has(path)) {
    const url = await scriptUrl(asset, path);
    try {
      modules.set(path, await import(/* @vite-ignore */ url));
    } catch (cause) {
      throw new Error(`${path} arrived damaged, or this page forbids it to run.`, { cause });
    } finally {
      URL.revokeObjectURL(url);
    }
  }
  return modules.get(path) as Module;
}
