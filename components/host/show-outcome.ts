/** On a phone, what a tap brought about is often below the fold. This scrolls the least that shows it. */
export function showOutcome(root: HTMLElement): void {
  const behavior = matchMedia('(prefers-reduced-motion: reduce)').matches ? 'instant' : 'smooth';
  const scope = root.querySelector('[data-part]:focus-within') ?? root;
  [...scope.querySelectorAll('[data-show]')].at(-1)?.scrollIntoView({ block: 'nearest', behavior });
}
