// Built as engines/quickjs-worker.js. Its first message brings QuickJS's WebAssembly.
import variant from '@jitl/quickjs-wasmfile-release-sync';
import { haltAfterCrash } from '../halt.ts';
import type { Greeting } from '../supervisor.ts';
import { createSandbox } from './sandbox.ts';
import { type ScoringJob, scoreSource } from './scorer.ts';

const greet = (greeting: Greeting): void => postMessage(greeting);

globalThis.onmessage = async ({ data: wasm }: MessageEvent<ArrayBuffer>) => {
  try {
    const sandbox = await createSandbox(variant, wasm);
    globalThis.onmessage = ({ data: job }: MessageEvent<ScoringJob>) => {
      try {
        postMessage(scoreSource(sandbox, job));
      } catch (error) {
        postMessage(haltAfterCrash(error));
      }
    };
    greet({ ready: true });
  } catch (error) {
    greet({ ready: false, message: String(error) });
  }
};
