// Takes the place of a widget's late.ts in the frame that the site serves, and fetches what that file gives.

/** The script beside the frame. It is named after its content, so it is never another release's. */
declare const LATE_SCRIPT: string;
/** Set by that script. */
declare const latePart: { load(): Promise<unknown> } | undefined;

export async function load(): Promise<unknown> {
  // A classic script, since a sandbox needs no CORS header for one.
  if (typeof latePart === 'undefined')
    await new Promise((onload, fail) => {
      const onerror = (): void =>
        fail(new Error('Part of this widget did not download. Check your connection, or reload the page.'));
      document.head.append(
        Object.assign(document.createElement('script'), { src: LATE_SCRIPT, onload, onerror }),
      );
    });
  return latePart?.load();
}
