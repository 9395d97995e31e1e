import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { createServer, type RequestListener } from 'node:http';
import { join, sep } from 'node:path';
import sirv from 'sirv';
import { listen, readPort } from './port.ts';
import { readSite, type Site } from './site.ts';
import type { Subcommand } from './subcommand.ts';

/** The file that a path names, if it is inside `root` once every link has been followed. */
function fileAt(root: string, path: string): string | undefined {
  try {
    const file = realpathSync(join(root, decodeURI(path), path.endsWith('/') ? 'index.html' : ''));
    return file.startsWith(root + sep) ? file : undefined;
  } catch {
    return undefined;
  }
}

function answerFrom({ folder, base }: Site): RequestListener {
  const root = realpathSync(folder);
  const files = sirv(root, { dev: true, etag: true, extensions: ['html'] });
  return (request, response) => {
    const [pathname = '', ...query] = (request.url ?? '').split(/(?=\?)/);
    const redirect = (location: string): void =>
      void response.writeHead(302, { location: location + query.join('') }).end();
    const notFound = (): void => {
      const page = join(root, '404.html');
      response.writeHead(404, { 'content-type': 'text/html;charset=utf-8' });
      response.end(existsSync(page) ? readFileSync(page) : 'Not found');
    };
    if (request.method !== 'GET' && request.method !== 'HEAD')
      return void response.writeHead(405, { allow: 'GET, HEAD' }).end();
    if (base !== '/' && (pathname === '/' || `${pathname}/` === base)) return redirect(base);

    const path = pathname.slice(base.length - 1);
    const file = pathname.startsWith(base) && !path.includes('//') && fileAt(root, path);
    if (!file) return notFound();
    // A frame finds the engines relative to its own address, so a folder's address must end in a slash.
    if (existsSync(join(file, 'index.html'))) return redirect(`${pathname}/`);
    // A sandboxed frame has no origin, and may only fetch what is marked as open to all.
    if (path.startsWith('/engines/')) response.setHeader('access-control-allow-origin', '*');
    // Nothing here is streamed, and sirv throws on a range that ends before it starts.
    delete request.headers.range;
    // sirv pipes the file and never looks back, so a cancelled download would leave it open.
    response.once('pipe', (file) => response.once('close', () => file.destroy()));
    request.url = path;
    files(request, response, notFound);
  };
}

/** Resolves to the home page's address once the server is listening. */
export async function serve(site: Site, port: number): Promise<string> {
  return (await listen(createServer(answerFrom(site)), port)) + site.base;
}

export const serveCommand: Subcommand = {
  options: ['port'],
  refusalCode: 1,
  async run({ options, siteFolder }) {
    const port = readPort(options.port);
    return {
      text: `Tools and Evidence is at ${await serve(readSite(siteFolder), port)}\nPress Ctrl+C to stop.`,
    };
  },
};
