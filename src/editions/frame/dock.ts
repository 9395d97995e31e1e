// The strip at the foot of a frame, which stays in view however short the host makes the frame.
import type { Voice } from './channel.ts';
import { part } from './part.ts';

const warnings = new Map<string, HTMLElement>();

/** A tall frame's foot can be far below the window. Only an observer can see that from another origin. */
function liftWarningsIntoView(): void {
  if (warnings.size === 0) return;
  const observer = new IntersectionObserver(([seen]) => {
    observer.disconnect();
    const { offsetTop, offsetHeight, style } = part('notice');
    const top = part('dock').getBoundingClientRect().top + offsetTop;
    const inView = seen?.isIntersecting ? seen.intersectionRect : undefined;
    // To the top of the window, because the next move is usually at the bottom.
    style.translate = inView && top + offsetHeight > inView.bottom + 1 ? `0 ${inView.top + 6 - top}px` : '';
  });
  observer.observe(document.documentElement);
}

export const voice: Voice = {
  warn(topic, message) {
    if ((warnings.get(topic)?.textContent ?? '') === message) return;
    warnings.get(topic)?.remove();
    warnings.delete(topic);
    if (!message) return;
    const note = Object.assign(document.createElement('p'), { className: 'te-note', textContent: message });
    warnings.set(topic, part('notice').appendChild(note));
    liftWarningsIntoView();
  },
  tell(standing) {
    if (part('standing').textContent !== standing) part('standing').textContent = standing;
  },
};

export function startDock(): void {
  const [view, more] = [part('view'), part('more')];
  const update = (): void => {
    // On a slide the strip comes and goes with its button, and must not be the reason for it.
    const foot = 'bare' in document.documentElement.dataset ? innerHeight : view.clientHeight;
    // A widget ends in padding, which is not worth scrolling to.
    more.hidden = part('widget').getBoundingClientRect().bottom - foot < 24;
  };
  more.onclick = () => view.scrollBy(0, view.clientHeight * 0.8);
  view.onscroll = update;
  for (const type of ['click', 'keyup']) addEventListener(type, liftWarningsIntoView);
  for (const each of [view, part('page')])
    new ResizeObserver(() => requestAnimationFrame(update)).observe(each);
  update();
}
