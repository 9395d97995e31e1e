/**
 * When the focused control inside `root` is removed or disabled, focus would fall to the top of the
 * page. This sends it to the last element marked `data-focus` instead, within the control's `data-part`
 * if it was in one. Returns a function that stops.
 */
export function keepFocus(root: HTMLElement): () => void {
  const page = root.ownerDocument;
  let held: Element | null = root.contains(page.activeElement) ? page.activeElement : null;
  let part: HTMLElement | null | undefined;
  const remember = ({ target }: Event): void => {
    held = root.contains(target as Node)
      ? (target as Element).closest('button, a, input, select, textarea, summary, [tabindex]')
      : null;
    part = held?.closest('[data-part]');
  };
  const observer = new MutationObserver(() => {
    if (!held || (held.isConnected && !held.matches(':disabled'))) return;
    if (page.activeElement !== page.body && page.activeElement !== held) return;
    const scope = part?.isConnected ? part : root;
    ([...scope.querySelectorAll<HTMLElement>('[data-focus]:not(:disabled)')].at(-1) ?? scope).focus();
  });
  observer.observe(root, { subtree: true, childList: true, attributeFilter: ['disabled'] });
  page.addEventListener('focusin', remember);
  page.addEventListener('pointerdown', remember);
  return () => {
    observer.disconnect();
    page.removeEventListener('focusin', remember);
    page.removeEventListener('pointerdown', remember);
  };
}
