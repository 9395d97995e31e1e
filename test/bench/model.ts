import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { overChat, sound } from '../cli/model/controllers.ts';

/** The built command, from start to exit, against a server that answers at once. */
export default async () => {
  const server = createServer(async (request, response) =>
    response.end(JSON.stringify(overChat(sound)(await json(request)).body)),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const out = mkdtempSync(join(tmpdir(), 'model-bench-'));
  const url = `http://127.0.0.1:${server.address().port}/v1`;
  const start = performance.now();
  try {
    await promisify(execFile)(process.execPath, [
      'lib/cli.js',
      'eval',
      '--url',
      url,
      '--model',
      'scripted',
      '--min',
      '1',
      '--out',
      out,
    ]);
    const value = (performance.now() - start) / 1000;
    return [{ measure: 'eval, every built-in trial', value, unit: 's', target: 'under 5', met: value < 5 }];
  } finally {
    server.close();
    rmSync(out, { recursive: true });
  }
};
