// The reader's JavaScript, loaded into a context of its own. Only JSON goes in, and only JSON comes out.
import { type QuickJSContext, type QuickJSHandle, Scope, type VmCallResult } from 'quickjs-emscripten-core';
import type { Mistake } from '../../core/exercises/case.ts';
import type { Job } from '../../core/exercises/job.ts';
import type { CallFunction, Source } from '../../core/exercises/program.ts';
import { withCurlyCause } from '../curly-quotes.ts';
import type { Loan } from '../lending.ts';
import type { Meter } from '../meter.ts';
import { asScript, finding, inOwnScope, PRELUDE, withOwnLines } from './prelude.ts';

/** With more, the browser's own stack overflows before QuickJS notices the recursion. */
const STACK_BYTES = 128 * 1024;
const LONGEST_MESSAGE = 500;

function describe(
  context: QuickJSContext,
  thrown: QuickJSHandle,
  sources: readonly Source[],
): Omit<Mistake, 'fatal'> {
  const text = context.getString(thrown).slice(0, LONGEST_MESSAGE);
  const isObject = context.typeof(thrown) === 'object' && !context.sameValue(thrown, context.null);
  const stack = isObject ? context.getProp(thrown, 'stack').consume((each) => context.getString(each)) : '';
  const [, source, line] = stack.match(/source-(\d+)\.js:(\d+)/) ?? [];
  const message = /^\w*Error\b/.test(text) ? text : `The code threw: ${text}`;
  const written = sources[Number(source)];
  // A bracket left open is noticed past the end.
  const within = Math.min(Number(line), written?.text.split('\n').length ?? 0);
  return withCurlyCause({ message, line: within || undefined, cell: written?.cell }, written);
}

export function openRealm(
  context: QuickJSContext,
  { sources, name }: Job,
  loan: Loan,
  meter: Meter,
): { call: CallFunction; close(): void } {
  const scope = new Scope();
  const text = (value: string): QuickJSHandle => scope.manage(context.newString(value));
  let mistake: Omit<Mistake, 'fatal'> | undefined;

  /** Undefined when the code threw, and then `mistake` says why. */
  function attempt(action: () => VmCallResult<QuickJSHandle>): QuickJSHandle | undefined {
    const result = action();
    if (!result.error) {
      meter.endIfExceeded(true);
      return scope.manage(result.value);
    }
    // Reading the error runs code in the realm, which must not be interrupted in its turn.
    context.runtime.removeInterruptHandler();
    mistake = describe(context, scope.manage(result.error), sources);
    context.runtime.setInterruptHandler(mustEnd);
    if (mistake.message.endsWith('stack overflow')) meter.exceed('recursion');
    if (/^InternalError: (out of memory|string too long)/.test(mistake.message)) meter.exceed('memory');
    // An interrupt knows only the line of the last call, which may be far from the loop.
    const knowsLine = meter.cause !== 'time';
    meter.endIfExceeded(true, { cell: mistake.cell, line: knowsLine ? mistake.line : undefined });
    return undefined;
  }
  const evaluate = (code: string, file: string): QuickJSHandle | undefined =>
    attempt(() => context.evalCode(code, file, { type: 'global' }));
  const invoke = (target: QuickJSHandle, ...inputs: QuickJSHandle[]): QuickJSHandle | undefined =>
    attempt(() => context.callFunction(target, context.undefined, ...inputs));

  function mustEnd(): boolean {
    meter.poll();
    return meter.cause !== undefined;
  }
  context.runtime.setMaxStackSize(STACK_BYTES);
  context.runtime.setInterruptHandler(mustEnd);

  const print = context.newFunction('print', (line) => meter.print(context.getString(line)));
  const callLent = context.newFunction('callLent', (number, inputs) => {
    meter.countLentCall();
    return context.newString(
      meter.cause ? '{}' : loan.call(context.getNumber(number), context.getString(inputs)),
    );
  });
  const prelude = evaluate(PRELUDE, 'prelude');
  const caller = prelude && invoke(prelude, scope.manage(print), scope.manage(callLent), text(loan.given));
  const loaded = sources.every((source, index) => {
    const script = withOwnLines(asScript(source.text));
    return evaluate(index < sources.length - 1 ? inOwnScope(script) : script, `source-${index}.js`);
  });
  const target = loaded && evaluate(finding(name), 'prelude');

  /** What an async function comes to, once nothing is left to run. Any other result is itself. */
  function settled(result: QuickJSHandle): QuickJSHandle | undefined {
    if (context.typeof(result) !== 'object') return result;
    context.runtime.executePendingJobs().error?.dispose();
    meter.endIfExceeded(true);
    const state = context.getPromiseState(result);
    if (state.type === 'pending')
      return evaluate(`throw new Error('${name} waits for something that never comes.')`, 'prelude');
    return attempt(() => (state.type === 'fulfilled' ? { value: state.value } : { error: state.error }));
  }

  return {
    call(...inputs) {
      const returned = caller && target && invoke(caller, target, text(name), text(JSON.stringify(inputs)));
      const result = returned && settled(returned);
      const printed = meter.takePrinted();
      if (!result) return { printed, mistake: { message: '', ...mistake, fatal: !target } };
      return { printed, json: context.typeof(result) === 'string' ? context.getString(result) : undefined };
    },
    close() {
      scope.dispose();
      context.dispose();
    },
  };
}
