import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { gzipSync } from 'node:zlib';

const TYPES = {
  '.html': 'text/html',
  '.css': 'text/css',
  '.js': 'text/javascript',
  '.mjs': 'text/javascript',
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
  '.wasm': 'application/wasm',
};

/** Serves a folder on loopback with everything gzipped, so that both sites meet the same host. */
export async function serveGzipped(folder) {
  const zipped = new Map();
  const server = createServer((request, response) => {
    const file = join(
      folder,
      new URL(request.url, 'http://localhost').pathname.replace(/\/$/, '/index.html'),
    );
    if (!existsSync(file)) return response.writeHead(404).end();
    if (!zipped.has(file)) zipped.set(file, gzipSync(readFileSync(file)));
    response.setHeader('content-type', TYPES[extname(file)] ?? 'application/octet-stream');
    response.setHeader('content-encoding', 'gzip');
    response.end(zipped.get(file));
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  return {
    url: `http://127.0.0.1:${server.address().port}/`,
    stop() {
      server.closeAllConnections();
      server.close();
    },
  };
}
