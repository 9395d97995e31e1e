// The pages that /teach/ puts into a download when its solutions are to be hidden.
import { widgets } from '../../../components/widgets/list.ts';
import { COURSE, pageWithoutSolutions, standsOnOthers } from '../../editions/without-solutions.ts';
import { type Output, oneFileAt } from '../site.ts';
import { framePage } from './frame-page.ts';
import { coursePage } from './one-file.ts';
import { withheld } from './solutions.ts';

const ofWidgets = widgets
  .filter(({ hasSolutions }) => hasSolutions)
  .flatMap((widget) =>
    [undefined, ...widget.presets.filter((preset) => standsOnOthers(widget.name, preset))].flatMap((preset) =>
      (['splice', 'scorm'] as const).map((channel) =>
        oneFileAt(pageWithoutSolutions(widget.name, preset, channel === 'scorm'), (site) =>
          framePage(site, widget, { channel, withheld: withheld(preset) }),
        ),
      ),
    ),
  );

export const pagesWithoutSolutions: Output[] = [
  ...ofWidgets,
  {
    ...oneFileAt(pageWithoutSolutions(COURSE, undefined, true), (site) =>
      coursePage(site, 'scorm without solutions'),
    ),
    needsBuild: true,
  },
];
