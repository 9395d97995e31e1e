/** Undefined if it throws, as storage does in a sandbox, and a course system whose connection has dropped. */
export function attempt<Value>(action: () => Value): Value | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
