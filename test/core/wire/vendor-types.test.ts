import { join } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { presetNames } from '../../../src/core/index.ts';
import { wireFormats } from '../../../src/core/wire/formats.ts';
import { writeWire } from '../../../src/core/wire/write.ts';
import { labHistory, oddHistory } from './histories.ts';

// MCP's result types take any extra key, so the keys are narrowed to the ones that the SDK declares.
const HEADER = `
import type { MessageCreateParamsNonStreaming as Anthropic } from '@anthropic-ai/sdk/resources/messages';
import type * as Mcp from '@modelcontextprotocol/server';
import type { ChatCompletionCreateParamsNonStreaming as Chat } from 'openai/resources/chat/completions';
import type { ResponseCreateParamsNonStreaming as Responses } from 'openai/resources/responses/responses';
type Declared<T> = { [K in keyof T as string extends K ? never : K]: T[K] };
type Request = Omit<Mcp.JSONRPCRequest, 'method' | 'params'> & (Mcp.CallToolRequest | Mcp.ListToolsRequest);
type Response = Omit<Mcp.JSONRPCResultResponse, 'result'> & { result: Declared<Mcp.CallToolResult> | Declared<Mcp.ListToolsResult> };
type Messages = (Request | Response | Mcp.JSONRPCErrorResponse)[];`;

const TYPES = {
  mcp: 'Messages',
  'openai-chat': 'Chat',
  'openai-responses': 'Responses',
  anthropic: 'Anthropic',
};

/** Each of these must be caught, or the check proves nothing. */
const DAMAGE = [
  ['mcp', '"isError"', '"is_error"'],
  ['mcp', '"inputSchema"', '"input_schema"'],
  ['mcp', '"params":{"name"', '"params":{"tool"'],
  ['openai-chat', '"tool_call_id"', '"call_id"'],
  ['openai-responses', '"output"', '"content"'],
  ['anthropic', '"is_error"', '"isError"'],
];

/** Compiles one statement a line, and returns the compiler's complaints by line. */
function compile(lines) {
  const file = join(import.meta.dirname, 'emitted.ts').replaceAll('\\', '/');
  const options = {
    strict: true,
    noEmit: true,
    skipLibCheck: true,
    types: [],
    module: ts.ModuleKind.Preserve,
    target: ts.ScriptTarget.ES2022,
  };
  const host = ts.createCompilerHost(options);
  const { readFile } = host;
  host.readFile = (name) => (name === file ? `${lines.join('\n')}${HEADER}` : readFile(name));
  const program = ts.createProgram([file], options, host);
  const source = program.getSourceFile(file);
  return new Map(
    ts
      .getPreEmitDiagnostics(program, source)
      .map(({ start, messageText }) => [
        source.getLineAndCharacterOfPosition(start ?? 0).line,
        ts.flattenDiagnosticMessageText(messageText, ' '),
      ]),
  );
}

test('what is emitted fits the vendors’ own types, and a damaged copy does not', () => {
  const statement = (format, history) =>
    `(${JSON.stringify(writeWire(format, history))}) satisfies ${TYPES[format]};`;
  const damaged = DAMAGE.map(([format, from, to]) =>
    statement(format, labHistory('timeout')).replace(from, to),
  );
  const histories = [...presetNames.map(labHistory), oddHistory];
  const complaints = compile([
    ...damaged,
    ...wireFormats.flatMap((format) => histories.map((history) => statement(format, history))),
  ]);
  expect([...complaints].filter(([line]) => line >= damaged.length)).toEqual([]);
  expect([...complaints.keys()]).toEqual(damaged.map((_, line) => line));
});
