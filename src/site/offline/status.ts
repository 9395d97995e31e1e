// Says in the footer whether the course is saved, and offers a new release. Loaded once a worker is registered.
import { showNotice } from '../page/notice.ts';
import { type Changed, type Saved, STORAGE_FULL, type ToWorker } from './messages.ts';

/** Supplied by the build. */
declare const RELEASE: string;

const ASKED_KEY = 'tools-and-evidence-said:persist';
const { serviceWorker, storage } = navigator;

function check(worker: ServiceWorker): Promise<Saved> {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage({ type: 'check', release: RELEASE } satisfies ToWorker, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }): void => resolve(data);
  });
}

/** Once a visit, since some browsers put the question to the reader. */
async function askToPersist(): Promise<void> {
  if (sessionStorage.getItem(ASKED_KEY) || (await storage.persisted())) return;
  sessionStorage.setItem(ASKED_KEY, 'yes');
  await storage.persist();
}

/**
 * WebKit begins an install only once whoever registered it has heard so. A page that has just been left is frozen
 * for the Back button and never hears, and every later page's request then waits behind its own. A worker can be
 * ended as the page is left, and WebKit goes on without it.
 */
export async function registerAside(address: URL): Promise<ServiceWorkerRegistration | undefined> {
  const aside = new Worker(new URL('register.js', import.meta.url), { name: address.href });
  await new Promise((resolve) => {
    aside.onmessage = resolve;
    aside.onerror = resolve;
    addEventListener('pagehide', () => {
      aside.terminate();
      addEventListener('pageshow', resolve);
    });
  });
  aside.terminate();
  const registration = await serviceWorker.getRegistration(address);
  // Another copy of the course, higher up the same origin, is not this one.
  return registration?.scope === new URL('.', address).href ? registration : undefined;
}

function reloadInto({ waiting }: ServiceWorkerRegistration): void {
  if (!waiting) {
    location.reload();
    return;
  }
  waiting.addEventListener('statechange', () => waiting.state !== 'activating' && location.reload());
  waiting.postMessage({ type: 'take-over' } satisfies ToWorker);
}

/** A failed download shows only in the browser's own list, and without a reason. */
function explainFailedDownloads(link: HTMLAnchorElement | null): void {
  link?.addEventListener('click', () =>
    fetch(link.href, { method: 'HEAD', cache: 'no-store' }).catch(() =>
      showNotice('The one-file edition needs the network to download. Try again when you are connected.'),
    ),
  );
}

export function watchOffline(registration: ServiceWorkerRegistration, line: HTMLElement): void {
  let hasFailed = false;
  let isFull = false;
  let changed: string | undefined;
  let isOffered = false;
  let latest = 0;
  const reload = (): void => reloadInto(registration);

  const say = (text: string): void => {
    line.textContent = text;
    line.hidden = false;
  };
  const offerReload = (): void => {
    say('✓ Ready for offline use. A new version is waiting. ');
    const button = Object.assign(document.createElement('button'), { className: 'button', onclick: reload });
    button.append('Switch to it');
    line.append(button);
    if (!isOffered)
      showNotice('A new version of the course is ready. Saved work is kept; a pasted transcript is not.', {
        label: 'Reload',
        run: reload,
      });
    isOffered = true;
  };

  async function refresh(): Promise<void> {
    const turn = ++latest;
    const { active, installing, waiting } = registration;
    const saved = active?.state === 'activated' ? await check(active) : undefined;
    if (turn !== latest) return;
    const cause = changed
      ? `the file ${changed} was changed on its way here, by the site’s host or by this network`
      : isFull
        ? 'this device’s storage is full'
        : 'the download did not finish';
    // A host that rewrites a file will do so every time.
    const outlook = changed ? 'The one file above works offline.' : 'It will be tried again.';
    if (!saved && (installing || waiting || active)) say('Saving the course to this device…');
    else if (serviceWorker.controller && (waiting || (saved && saved.release !== RELEASE))) offerReload();
    else if (!saved?.isComplete) say(`Not saved for offline use: ${cause}. ${outlook}`);
    else say(`✓ Ready for offline use.${hasFailed ? ` A new version was not saved: ${cause}.` : ''}`);
    if (saved?.isComplete) await askToPersist().catch(() => {});
  }

  const follow = (worker: ServiceWorker | null): void => {
    let before = worker?.state;
    worker?.addEventListener('statechange', () => {
      if (before === 'installing') hasFailed = worker.state === 'redundant';
      before = worker.state;
      // The registration learns of a failure just after the worker does.
      setTimeout(refresh);
    });
  };
  for (const worker of [registration.installing, registration.waiting, registration.active]) follow(worker);
  registration.addEventListener('updatefound', () => {
    isFull = false;
    changed = undefined;
    follow(registration.installing);
    void refresh();
  });
  serviceWorker.addEventListener('message', ({ data }: MessageEvent<string | Changed>) => {
    isFull ||= data === STORAGE_FULL;
    if (typeof data === 'object') changed ??= data.changed;
    void refresh();
  });

  // A browser looks for a new release as pages are opened, and an installed course may stay on one for days.
  const lookAgain = (): void => {
    if (!document.hidden && navigator.onLine) registration.update().then(refresh, () => {});
  };
  addEventListener('online', lookAgain);
  document.addEventListener('visibilitychange', lookAgain);
  explainFailedDownloads(document.querySelector('footer a[download]'));
  void refresh();
}
