import { once } from 'node:events';
import type { AddressInfo, Server } from 'node:net';
import { Refusal } from './refusal.ts';

const LOOPBACK = '127.0.0.1';
export const USUAL_PORT = '4321';
export const USUAL_ORIGIN = `http://${LOOPBACK}:${USUAL_PORT}`;

export function readPort(given: string | boolean = USUAL_PORT): number {
  if (/^\d+$/.test(String(given)) && Number(given) <= 65535) return Number(given);
  const came = typeof given === 'string' ? `"${given}"` : 'nothing';
  throw new Refusal(`--port must be a whole number from 0 to 65535, but ${came} came.`);
}

/** Listens to this computer only. Resolves to the server's origin. */
export async function listen(server: Server, port: number): Promise<string> {
  server.listen(port, LOOPBACK);
  try {
    await once(server, 'listening');
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const cause = code === 'EADDRINUSE' ? 'is already in use' : `cannot be opened (${message})`;
    throw new Refusal(`Port ${port} ${cause}. Choose another with --port, or any free one with --port 0.`);
  }
  return `http://${LOOPBACK}:${(server.address() as AddressInfo).port}`;
}
