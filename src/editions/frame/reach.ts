// How a frame reaches the rest of the course, which depends on where it finds itself.
import type { Host } from '../../../components/host/host.ts';

export interface Whereabouts {
  /** The public address of the course, if the build knew it. */
  readonly siteUrl: string | undefined;
  /** Whether its code engines were packed beside it. */
  readonly hasEngines: boolean;
  /** Each script of the engines that it was built with has this in it. */
  readonly stamp: string;
}

export function reach(
  widget: string,
  { siteUrl, hasEngines, stamp }: Whereabouts,
): Pick<Host, 'link' | 'asset'> {
  const isServed = location.protocol.startsWith('http');
  const isOnSite = isServed && new RegExp(`/embed/${widget}/(index.html)?$`).test(location.pathname);
  const site = isOnSite ? new URL('../..', location.href).href : undefined;
  const engines = hasEngines && isServed ? './' : site;
  const course = site ?? siteUrl;
  // So that a saved copy does not offer a download that it cannot make.
  document.documentElement.toggleAttribute('data-no-engines', !engines);
  return {
    link: (path) => course && course + path,
    async asset(path) {
      // An engine keeps its address from release to release, so a cache's copy may be an older one.
      const response = engines
        ? await fetch(engines + path, { cache: path.includes('/python/') ? 'default' : 'no-cache' }).catch(
            () => undefined,
          )
        : undefined;
      if (response?.ok) {
        if (!path.endsWith('.js') || (await response.clone().text()).includes(stamp)) return response;
        throw new Error('The course has been updated. Reload the page.');
      }
      const advice = `Open this widget in the course itself${course ? `, at ${course}` : ''}.`;
      if (!engines) throw new Error(`A saved copy has no engine to run code with. ${advice}`);
      if (response) throw new Error(`The server answered ${response.status} for ${path}.`);
      throw new Error(
        origin === 'null'
          ? `This frame is sandboxed, and could not download the engine that runs code. ${advice}`
          : 'The download failed. Check your connection.',
      );
    },
  };
}
