// Written into every page of the site, so it has to stay tiny.
import { releaseFile } from '../page/release.ts';

addEventListener('load', async () => {
  const line = document.querySelector('[data-offline-status]') as HTMLElement;
  const manifest = document.querySelector('[rel=manifest]') as HTMLLinkElement;
  const address = new URL('sw.js', manifest.href);
  const status = (): Promise<typeof import('./status.ts')> =>
    import(/* @vite-ignore */ releaseFile('offline.js'));
  try {
    const { serviceWorker, vendor } = navigator;
    const isFirstInWebKit = !serviceWorker.controller && vendor.includes('Apple');
    // A page inside somebody else's starts no download.
    const registration =
      top === self &&
      ((isFirstInWebKit && (await (await status()).registerAside(address))) ||
        (await serviceWorker.register(address)));
    if (registration) return (await status()).watchOffline(registration, line);
  } catch {
    // The browser has no service workers, or forbids them here. The line already says what follows from that.
  }
  line.hidden = false;
});
