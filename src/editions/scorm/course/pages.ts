// What differs in the course's pages inside a course system. This runs in the build, not in the browser.
import type { HTMLElement } from 'node-html-parser';
import { escapeMarkup } from '../../markup.ts';

const SENT = 'Your score and your work, including what you type, are sent to your course system.';
const HELP = `<h2 id="saved-work">Keeping your work</h2>
<p>Your work is saved as you go, and is there when you open the course from another computer. A reset never lowers your recorded score.</p>
<h2 id="offline">Using the course offline</h2>
<p>This copy needs its course system, and so a network.</p>`;

export function adaptToSystem(page: HTMLElement, path: string, lacksSolutions: boolean): void {
  // The site's own sentences say that nothing leaves the device.
  page
    .querySelector('.colophon p')
    ?.set_content(
      escapeMarkup(`No model is behind any button. ${SENT} Free to reuse under the MIT licence.`),
    );
  if (path === 'work/') {
    page.querySelector('.lede')?.set_content(escapeMarkup(`${SENT} You can also export it.`));
    page.querySelector('[data-help]')?.set_content(HELP);
  }
  page.querySelector('.first-tries')?.removeAttribute('hidden');
  // Leaving the page would end the visit.
  for (const link of page.querySelectorAll('a[href^="http"]')) link.setAttribute('target', '_blank');
  if (!lacksSolutions) return;
  // A cell's markup was drawn with its solution on offer, so none may wait to be drawn again.
  for (const mount of page.querySelectorAll('[data-rests]')) mount.removeAttribute('data-rests');
  for (const way of page.querySelectorAll('[data-mount] noscript')) way.remove();
}
