// A scripted stand-in for a Chat Completions server, on loopback.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';

export const toolCall = (name, given, id = 'a') => ({
  id,
  type: 'function',
  function: { name, arguments: typeof given === 'string' ? given : JSON.stringify(given) },
});

export const reply = (message, finish_reason = 'stop') => ({
  body: { choices: [{ finish_reason, message: { role: 'assistant', content: null, ...message } }] },
});
export const calling = (...calls) => reply({ tool_calls: calls }, 'tool_calls');
export const saying = (content) => reply({ content });

/** `script` is a list of replies whose last repeats, or a function of the request. One that gives nothing keeps the response. */
export async function modelServer(script) {
  const asked = [];
  const server = createServer(async (request, response) => {
    const body = await json(request).catch(() => ({}));
    asked.push({ ...body, headers: request.headers, path: request.url });
    const answer = Array.isArray(script)
      ? (script[asked.length - 1] ?? script.at(-1))
      : script(body, response, asked.length);
    if (!answer) return;
    response.writeHead(answer.status ?? 200, answer.headers);
    response.end(typeof answer.body === 'string' ? answer.body : JSON.stringify(answer.body));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const close = () => new Promise((resolve) => server.close(resolve).closeAllConnections());
  (await import('vitest')).onTestFinished(close);
  return { url: `http://127.0.0.1:${server.address().port}/v1`, asked, close };
}
