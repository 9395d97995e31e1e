// Under `npm run dev`, makes frames, engines and search when they are asked for, and again after an edit.
import type { IncomingMessage, ServerResponse } from 'node:http';
import { extname } from 'node:path';
import type { HookParameters } from 'astro';
import { parse } from 'node-html-parser';
import { recordQuestions } from './content/self-check.ts';
import { outputs } from './outputs.ts';
import { basePath } from './settings.ts';
import { createSite, type Page } from './site.ts';
import { isPage } from './site-files.ts';

type Server = HookParameters<'astro:server:setup'>['server'];

const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.json': 'application/json',
  '.txt': 'text/plain; charset=utf-8',
  '.wasm': 'application/wasm',
};
/** A frame then reloads after an edit, as a page does. */
const RELOADER = `<script type="module" src="${basePath}@vite/client"></script>`;

const fileAt = (path: string): string => (path === '' || path.endsWith('/') ? `${path}index.html` : path);

/** Every page that can be reached by links from the home page. */
async function crawl(home: string): Promise<Page[]> {
  const pages: Page[] = [];
  // A Set's loop also visits what is added on the way.
  const paths = new Set(['']);
  for (const path of paths) {
    const html = await (await fetch(home + path)).text();
    pages.push({ path, html });
    for (const link of parse(html).querySelectorAll(`a[href^="${basePath}"]`)) {
      const linked = new URL(link.getAttribute('href') ?? '', home).pathname.slice(basePath.length);
      if (isPage(fileAt(linked))) paths.add(linked);
    }
  }
  return pages;
}

export function serveOutputs(server: Server): void {
  const readPages = (): Promise<Page[]> => crawl(new URL(basePath, server.resolvedUrls?.local[0]).href);
  let site = createSite(readPages);
  server.watcher.on('all', (_event, file) => {
    if (!/[\\/](src|components|content)[\\/]/.test(file)) return;
    if (file.endsWith('.mdx')) recordQuestions();
    site = createSite(readPages);
    // Vite does not know what a frame is made of, so it would not tell one.
    if (/[\\/](components|editions)[\\/]/.test(file)) server.ws.send({ type: 'full-reload' });
  });

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<boolean> {
    const { pathname } = new URL(request.url ?? '', 'http://localhost');
    const file = fileAt(decodeURI(pathname.slice(basePath.length)));
    const output = outputs.find(({ at }) => file.startsWith(at));
    if (!output || !pathname.startsWith(basePath)) return false;
    const data = output.needsBuild ? undefined : (await site.filesOf(output))[file];
    if (data === undefined) {
      response.writeHead(404, { 'content-type': TYPES['.txt'] });
      response.end(output.needsBuild ? 'Only `npm run build` makes this file.' : 'Not found');
    } else {
      response.writeHead(200, { 'content-type': TYPES[extname(file)] ?? 'application/octet-stream' });
      const isFramed = request.headers['sec-fetch-mode'] === 'navigate' && file.endsWith('.html');
      response.end(isFramed ? data + RELOADER : data);
    }
    return true;
  }

  // First in line, since Astro's own handlers answer an address that they do not know.
  server.middlewares.stack.unshift({
    route: '',
    handle: (request: IncomingMessage, response: ServerResponse, next: (error?: unknown) => void) =>
      void answer(request, response).then((isAnswered) => isAnswered || next(), next),
  });
}
