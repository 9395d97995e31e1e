// The notebook as the site runs it: each widget's code is fetched only by the pages that show it.
import type { FunctionComponent } from 'preact';
import type { WidgetProps } from '../../components/host/define-widget.tsx';
import { href } from '../course/href.ts';
import { releaseFile } from '../offline/release.ts';
import { startNotebook } from './start.ts';

const loaders = import.meta.glob<FunctionComponent<WidgetProps>>('../../components/widgets/*/index.tsx', {
  import: 'default',
});

async function asset(path: string): Promise<Response> {
  const address = path.startsWith('engines/python/') ? href(path) : releaseFile(path);
  const response = await fetch(address).catch(() => undefined);
  if (response?.ok) return response;
  throw new Error(
    response
      ? `The server answered ${response.status} for ${path}. If the course has been updated, reload the page.`
      : 'The download failed. Check your connection.',
  );
}

void startNotebook(
  (name) => loaders[`../../components/widgets/${name}/index.tsx`]?.() ?? Promise.reject(name),
  { link: href, asset },
);
