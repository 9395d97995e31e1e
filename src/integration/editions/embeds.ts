import { type WidgetEntry, widgets } from '../../../components/widgets/list.ts';
import { hash32 } from '../../core/text/hash.ts';
import { wholeFramePath } from '../../editions/snippets.ts';
import { bundle } from '../bundle.ts';
import { type Files, type Output, oneFileAt, type Site } from '../site.ts';
import { framePage } from './frame-page.ts';
import { lateFileOf } from './frame-script.ts';

async function servedFrame(site: Site, widget: WidgetEntry): Promise<Files> {
  const late =
    widget.hasLatePart &&
    (await bundle(lateFileOf(widget), { output: { format: 'iife', name: 'latePart' } }));
  const lateScript = late && `late.${hash32(late.code).toString(36)}.js`;
  const folder = `embed/${widget.name}/`;
  return {
    [`${folder}index.html`]: await framePage(site, widget, { channel: 'splice', lateScript }),
    ...(late && { [folder + lateScript]: late.code }),
  };
}

export const frames: Output[] = widgets.flatMap((widget) => [
  { at: `embed/${widget.name}/`, make: (site) => servedFrame(site, widget) },
  ...(widget.hasLatePart
    ? [oneFileAt(wholeFramePath(widget), (site) => framePage(site, widget, { channel: 'splice' }))]
    : []),
]);

export const element: Output = oneFileAt('embed.js', async () => {
  const WIDGETS = widgets.map(({ name, title, height }) => [name, title, height]);
  const { code } = await bundle('src/editions/element.ts', {
    constants: { WIDGETS },
    output: { format: 'iife' },
  });
  return code;
});
