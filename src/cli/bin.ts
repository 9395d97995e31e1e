#!/usr/bin/env node
// The installed command. It is bundled into lib/, beside the prebuilt site.
import { fileURLToPath } from 'node:url';
import { runCommand } from './command.ts';

await runCommand(process.argv.slice(2), fileURLToPath(new URL('../dist', import.meta.url)));
