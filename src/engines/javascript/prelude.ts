// What runs in a realm before the reader's code: the names that JavaScript usually has, and the way in and out.

// JSON is held first, so that nothing which the reader's code redefines can change what is exchanged.
export const PRELUDE = `(print, callLent, given) => {
  const { parse, stringify } = JSON;
  const show = (value) => {
    try { return typeof value === 'object' && !(value instanceof Error) ? stringify(value) : String(value); }
    catch { return String(value); }
  };
  const log = (...values) => print(values.map(show).join(' ') + '\\n');
  const assert = (holds, ...values) => holds || log('Assertion failed', ...values);
  const clone = (value, seen) => {
    if (Object(value) !== value) return value;
    if (seen.has(value)) return seen.get(value);
    if (value instanceof Date || value instanceof RegExp) return new value.constructor(value);
    const copy = value instanceof Map ? new Map() : value instanceof Set ? new Set() : Array.isArray(value) ? [] : {};
    seen.set(value, copy);
    if (value instanceof Map) value.forEach((item, key) => copy.set(clone(key, seen), clone(item, seen)));
    else if (value instanceof Set) value.forEach((item) => copy.add(clone(item, seen)));
    else for (const key of Object.keys(value)) copy[key] = clone(value[key], seen);
    return copy;
  };
  const borrow = (number) => (...inputs) => {
    const { value, raises, message } = parse(callLent(number, stringify(inputs)));
    if (raises) throw new globalThis[raises](message);
    return value;
  };
  const exports = {};
  Object.assign(globalThis, {
    console: { log, info: log, warn: log, error: log, debug: log, dir: log, table: log, assert },
    TimeoutError: class extends Error { name = 'TimeoutError'; },
    structuredClone: (value) => clone(value, new Map()),
    module: { exports },
    exports,
  }, parse(given, (_, value) => value?.$function >= 0 ? borrow(value.$function) : value));
  return (target, name, inputs) => {
    if (typeof target !== 'function') throw new ReferenceError('There is no function called ' + name + '.');
    const result = target(...parse(inputs));
    return result instanceof Promise ? result.then((value) => stringify(value)) : stringify(result);
  };
}`;

/** An expression for the graded function, however it was declared or exported. */
export const finding = (name: string): string =>
  `typeof ${name} === 'function' ? ${name} : globalThis.module.exports.${name} ?? globalThis.module.exports`;

/** Code that was written as a module, as a script with the same lines. */
export function asScript(text: string): string {
  return text
    .replace(/^[ \t]*export\s*\{[^}]*\}/gm, (list) => list.replace(/[^\n]/g, ''))
    .replace(
      /^([ \t]*)export +(?:default +)?(?=(?:async +)?function[ *]+[\w$]|(?:const|let|var|class) )/gm,
      '$1',
    )
    .replace(/^([ \t]*)export +default\b/gm, '$1globalThis.module.exports =');
}

/** QuickJS blames a failed `const { a } = b` on the line before, unless something on its own line comes first. */
export const withOwnLines = (script: string): string =>
  script.replace(/(?<=[^(\s]\s*\n[ \t]*)(?=(?:const|let|var) *[{[])/g, 'undefined; ');

/** An earlier cell keeps its own helpers, whatever a later one calls its own, and lends them too. */
export function inOwnScope(script: string): string {
  const declared = script.matchAll(
    /^[ \t]*(?:async +)?(?:function[ *]+|(?:const|let|var|class) +)([\w$]+)/gm,
  );
  const lent = [...declared].map(([, name]) => `try { globalThis.${name} = ${name}; } catch {}`);
  return `(() => { ${script}\n;${lent.join('')}})()`;
}
