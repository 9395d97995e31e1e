import { widgets } from '../../../components/widgets/list.ts';
import { bundle } from '../bundle.ts';
import { type Output, oneFileAt } from '../site.ts';
import { framePage } from './frame-page.ts';

export const frames: Output[] = widgets.map((widget) =>
  oneFileAt(`embed/${widget.name}/index.html`, () => framePage(widget, 'splice')),
);

export const element: Output = oneFileAt('embed.js', async () => {
  const WIDGETS = widgets.map(({ name, title, height }) => [name, title, height]);
  const { code } = await bundle('src/editions/element.ts', {
    constants: { WIDGETS },
    output: { format: 'iife' },
  });
  return code;
});
