// Each is loaded only when it is asked for, so that the other commands start no slower.
import type { Subcommand } from '../subcommand.ts';

export const evalCommand: Subcommand = {
  options: ['url', 'model', 'repeat', 'min', 'json', 'seed', 'out', 'settings', 'timeout', 'report'],
  refusalCode: 2,
  run: async (invocation) => (await import('./eval.ts')).runEval(invocation),
};

export const mcpCommand: Subcommand = {
  options: ['port', 'seed', 'out'],
  refusalCode: 2,
  run: async (invocation) => (await import('./mcp.ts')).runMcp(invocation),
};
