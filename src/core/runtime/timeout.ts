import type { ToolRun } from './tool.ts';

/** The same words whatever happened at the far end, because that is all a caller ever knows. */
export function timeout<World>(tool: string, world?: World): ToolRun<World> {
  return { reply: { kind: 'timeout', message: `${tool} did not answer in time.` }, world };
}
