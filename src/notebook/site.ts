// The notebook as the site runs it: each widget's code is fetched only by the pages that show it.
import type { FunctionComponent } from 'preact';
import type { WidgetProps } from '../../components/host/define-widget.tsx';
import { href } from '../course/href.ts';
import { startNotebook } from './start.ts';

const loaders = import.meta.glob<FunctionComponent<WidgetProps>>('../../components/widgets/*/index.tsx', {
  import: 'default',
});

async function asset(path: string): Promise<Response> {
  const response = await fetch(href(path)).catch(() => undefined);
  if (response?.ok) return response;
  throw new Error(
    response
      ? `The server answered ${response.status} for ${path}.`
      : 'The download failed. Check your connection.',
  );
}

void startNotebook(
  (name) => loaders[`../../components/widgets/${name}/index.tsx`]?.() ?? Promise.reject(name),
  { link: href, asset },
);
