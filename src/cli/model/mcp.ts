// `mcp`: any MCP client sits the trials, over stdio or over HTTP on loopback.
import { createServer } from 'node:http';
import manifest from '../../../package.json' with { type: 'json' };
import { FINISH } from '../../core/model/sitting.ts';
import { shorten } from '../../core/text/words.ts';
import { printable } from '../input.ts';
import { listen, readPort } from '../port.ts';
import { Misuse } from '../refusal.ts';
import type { Invocation, Printed } from '../subcommand.ts';
import { Desk, NEXT_TASK } from './desk.ts';
import { paperFor, textOption } from './options.ts';
import { RunRecord } from './record.ts';
import {
  CLIENT_INFO_META_KEY,
  createMcpHandler,
  localhostHostValidation,
  localhostOriginValidation,
  McpServer,
  serveStdio,
  toNodeHandler,
} from './sdk.ts';

/** Every tool acts on a pretend world in memory. Without these, a client takes it to be destructive. */
const ANNOTATIONS = { readOnlyHint: false, destructiveHint: false, openWorldHint: false };

/** Standard output belongs to the protocol. */
const tell = (line: string): void => console.error(printable(line));

function serverFor(desk: Desk, record: RunRecord): McpServer {
  const mcp = new McpServer(
    { name: manifest.name, version: manifest.version },
    {
      instructions: `Practice tasks on pretend tools. Call ${NEXT_TASK}, do the task, call ${FINISH}, and repeat until none is left.`,
    },
  );
  // `registerTool` would refuse bad arguments and unknown tools itself, before our gates could charge an attempt.
  const { server } = mcp;
  server.registerCapabilities({ tools: {} });
  server.setRequestHandler('tools/list', () => ({
    tools: desk.tools.map(({ name, description, parameters }) => ({
      name,
      description,
      inputSchema: { ...parameters, type: 'object' as const },
      annotations: ANNOTATIONS,
    })),
  }));
  server.setRequestHandler('tools/call', ({ params }, context) => {
    // A client of the 2025 revision names itself once, on connecting, and only the deprecated accessor has that.
    const { name } = Object(
      Object(context.mcpReq.envelope)[CLIENT_INFO_META_KEY] ?? server.getClientVersion(),
    );
    if (typeof name === 'string') record.model = `${shorten(name)} (an MCP client)`;
    const { text, isError } = desk.call(params.name, params.arguments);
    // Text alone: some clients hide it when there is structured content too.
    return { content: [{ type: 'text', text }], isError };
  });
  return mcp;
}

export async function runMcp({ operands, options }: Invocation): Promise<Printed> {
  // A list of tools may not change as a side effect of a call, and each set has tools of its own.
  if (operands.length > 1 || operands[0] === '-')
    throw new Misuse('mcp takes one set of trials: a name or a scenario file.');
  const port = options.port === undefined ? undefined : readPort(options.port);
  const paper = await paperFor([operands[0] ?? 'lab'], options, [FINISH, NEXT_TASK]);
  const record = new RunRecord(
    paper,
    { model: 'An MCP client', via: 'mcp', settings: {} },
    textOption(options, 'out'),
  );
  const desk = new Desk(record, tell);
  const factory = (): McpServer => serverFor(desk, record);
  process.on('SIGINT', () => {
    for (const line of desk.parting().split('\n')) tell(line);
    process.exit(130);
  });

  if (port === undefined) {
    serveStdio(factory);
    tell(`Serving ${paper.trials.length} trials to an MCP client on standard input.`);
    return {};
  }
  const guards = [localhostHostValidation(), localhostOriginValidation()];
  const answer = toNodeHandler(createMcpHandler(factory));
  const server = createServer((request, response) => {
    if (guards.every((allows) => allows(request, response)))
      void answer(request as Parameters<typeof answer>[0], response);
  });
  return {
    text: `${paper.trials.length} trials are at ${await listen(server, port)}/mcp\nPress Ctrl+C to stop.`,
  };
}
