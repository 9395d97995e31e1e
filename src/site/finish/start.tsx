// The last page's own parts: the reader's record, and the card.
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { saveFile } from '../../../components/controls/save-file.ts';
import type { Host } from '../../../components/host/host.ts';
import { CARD } from '../../../content/card.ts';
import { store } from '../notebook/page-store.ts';
import { type Course, type LoadWork, mountWithCourse } from '../work/mount.tsx';
import { review } from '../work/review.ts';
import { workIn } from '../work/work-file.ts';
import { recapOf } from './recap.ts';

function Record({ outline, definitions, link }: Course & Pick<Host, 'link'>): JSX.Element {
  const [, rerender] = useState({});
  const [mount, setMount] = useState<HTMLElement | null>(null);
  // Replaying all of the reader's work after each move further up would slow those moves for nothing.
  useEffect(() => {
    let stop: (() => void) | undefined;
    const watcher = new IntersectionObserver((entries) => {
      stop?.();
      if (!entries.at(-1)?.isIntersecting) return;
      stop = store.subscribe(() => rerender({}));
      rerender({});
    });
    if (mount) watcher.observe(mount);
    return () => watcher.disconnect();
  }, [mount]);
  const { sentences, missed } = recapOf(review(workIn(store), outline, definitions), definitions);
  return (
    <div ref={setMount}>
      <p>{sentences.join(' ') || 'Nothing yet, on this device. Whatever you play will be told here.'}</p>
      {missed.length > 0 && (
        <>
          <p>These caught you out, and are worth a second look:</p>
          <ul>
            {missed.map(({ what, path }) => (
              <li key={what}>
                <a href={link(path)}>{what}</a>
              </li>
            ))}
          </ul>
        </>
      )}
    </div>
  );
}

function startCard(): void {
  const { dataset } = document.documentElement;
  document.querySelector('[data-print-card]')?.addEventListener('click', () => {
    dataset.printsCard = '';
    addEventListener('afterprint', () => delete dataset.printsCard, { once: true });
    print();
  });
  document.querySelector('[data-save-card]')?.addEventListener('click', () => {
    const lines = CARD.questions.map(({ question, reason }, at) => `${at + 1}. ${question}\n   ${reason}`);
    const text = [CARD.title, ...lines, 'Tools and Evidence\n'].join('\n\n');
    saveFile('when-an-agent-says-done.txt', new Blob([text], { type: 'text/plain' }));
  });
}

export function startFinish(loadWork: LoadWork, link: Host['link']): Promise<void> {
  startCard();
  return mountWithCourse((course) => <Record {...course} link={link} />, loadWork, '[data-recap]');
}
