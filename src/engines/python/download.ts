import { type Asset, fetchAsset } from '../assets.ts';

type Part = 'wasm' | 'script' | 'library';

/** Pyodide as it is served: the first two parts gzipped, the standard library a zip. */
export type PythonFiles = Readonly<Record<Part, Blob>>;

export interface PythonRelease {
  readonly version: string;
  readonly parts: Readonly<Record<Part, { readonly path: string; readonly bytes: number }>>;
}

export interface Progress {
  readonly loaded: number;
  readonly total: number;
}

export interface PythonDownload {
  progress(): Progress;
  /** The files, from memory or the saved copy if possible. */
  files(): Promise<PythonFiles>;
  /** `undefined` where this page has no storage to save to. */
  isSaved(): Promise<boolean | undefined>;
  save(): Promise<void>;
  remove(): Promise<void>;
}

const CACHE_PREFIX = 'tools-and-evidence-python-';

async function readCounting(response: Response, count: (bytes: number) => void): Promise<Blob> {
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      count(chunk.length);
      controller.enqueue(chunk);
    },
  });
  try {
    return await new Response(response.body?.pipeThrough(counter)).blob();
  } catch (cause) {
    throw new Error('The download of Python was cut off. Check your connection and try again.', { cause });
  }
}

export function createDownload(
  release: PythonRelease,
  asset: Asset,
  onProgress: (progress: Progress) => void,
): PythonDownload {
  const cacheName = CACHE_PREFIX + release.version;
  const parts = Object.entries(release.parts);
  const total = parts.reduce((sum, [, { bytes }]) => sum + bytes, 0);
  let loaded = 0;
  let pending: Promise<PythonFiles> | undefined;

  // The key starts at the root so that a lesson and a frame find the same copy.
  async function saved(path: string): Promise<Response | undefined> {
    try {
      return await caches.match(`/${path}`, { cacheName });
    } catch {
      return undefined;
    }
  }

  async function readAll(): Promise<PythonFiles> {
    const blobs = parts.map(async ([part, { path, bytes }]) => {
      const response = (await saved(path)) ?? (await fetchAsset(asset, path));
      const blob = await readCounting(response, (more) => {
        loaded += more;
        onProgress({ loaded, total });
      });
      if (blob.size !== bytes) throw new Error('The download of Python arrived incomplete. Try again.');
      return [part, blob];
    });
    // Waiting for every part keeps a straggler's progress out of the next try.
    await Promise.allSettled(blobs);
    return Object.fromEntries(await Promise.all(blobs));
  }

  function files(): Promise<PythonFiles> {
    pending ??= readAll().catch((error: unknown) => {
      pending = undefined;
      loaded = 0;
      throw error;
    });
    return pending;
  }

  async function removeAllBut(kept?: string): Promise<void> {
    const names = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== kept);
    await Promise.all(names.map((name) => caches.delete(name)));
  }

  return {
    progress: () => ({ loaded, total }),
    files,
    async isSaved() {
      try {
        if (!location.protocol.startsWith('http')) return undefined;
        if (!(await caches.has(cacheName))) return false;
      } catch {
        return undefined;
      }
      return (await Promise.all(parts.map(([, { path }]) => saved(path)))).every(Boolean);
    },
    async save() {
      const blobs = await files();
      try {
        const cache = await caches.open(cacheName);
        for (const [part, { path }] of parts) await cache.put(`/${path}`, new Response(blobs[part as Part]));
        await removeAllBut(cacheName);
      } catch (cause) {
        throw new Error('This browser would not store Python. Free some space and try again.', { cause });
      }
    },
    remove: () => removeAllBut(),
  };
}
