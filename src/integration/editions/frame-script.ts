// A widget bundled for its frame, and run once for the frame's markup.
import type { WidgetEntry } from '../../../components/widgets/list.ts';
import type { FrameConfig } from '../../editions/frame/start.ts';
import { bundle, type Script } from '../bundle.ts';
import { engines, stampOf } from '../engines.ts';
import { siteUrl } from '../settings.ts';
import type { Site } from '../site.ts';

const CHANNELS = { splice: 'src/editions/frame/splice.ts', scorm: 'src/editions/scorm/connect.ts' };
type ChannelName = keyof typeof CHANNELS;

export const viewFileOf = ({ name }: WidgetEntry): string => `components/widgets/${name}/index.tsx`;

const filesOf = (widget: WidgetEntry): Record<string, string> => ({
  'frame:view': viewFileOf(widget),
  'frame:work': `components/widgets/${widget.name}/work.ts`,
});

export const lateFileOf = ({ name }: WidgetEntry): string => `components/widgets/${name}/late.ts`;

export interface Variant {
  readonly channel: ChannelName;
  /** The files that it is built without. */
  readonly withheld?: Record<string, string>;
  /** The script beside it that holds its late part. Without one it is whole. */
  readonly lateScript?: string | undefined;
}

export async function frameScript(
  site: Site,
  widget: WidgetEntry,
  { channel, withheld, lateScript }: Variant,
): Promise<Script> {
  const { name, presets, presetIsLesson, options, page } = widget;
  const CONFIG: FrameConfig = {
    name,
    presets,
    ...(presetIsLesson && { presetIsLesson }),
    options,
    page,
    siteUrl,
    hasEngines: channel === 'scorm',
    stamp: stampOf(await site.filesOf(engines)),
    lacksSolutions: withheld !== undefined,
  };
  return bundle('src/editions/frame/entry.ts', {
    aliases: {
      ...filesOf(widget),
      'frame:channel': CHANNELS[channel],
      'jsonc-parser$': 'src/editions/frame/jsonc-parser.ts',
    },
    replaced: { ...withheld, ...(lateScript && { [lateFileOf(widget)]: 'src/editions/frame/late.ts' }) },
    constants: { CONFIG, LATE_SCRIPT: lateScript, 'import.meta.env.IS_FRAME': true },
    output: { format: 'iife' },
  });
}

/** Node cannot import JSX, so the widget is bundled for it first. */
export async function firstStateOf(widget: WidgetEntry): Promise<string> {
  const { name } = widget;
  const { code } = await bundle('src/editions/frame/first-state.ts', {
    aliases: filesOf(widget),
    // A stack trace then names the widget, in place of quoting all of its code.
    output: { minify: false, postFooter: `//# sourceURL=${name}.js` },
  });
  const { firstState }: typeof import('../../editions/frame/first-state.ts') = await import(
    /* @vite-ignore */ `data:text/javascript;base64,${Buffer.from(code).toString('base64')}`
  );
  return firstState(name);
}
