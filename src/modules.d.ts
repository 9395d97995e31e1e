// What the build gives to the code that it bundles.

/** The file and all that it imports, as the text of one classic script to write into a page. */
declare module '*?script' {
  const code: string;
  export default code;
}

/** For pages. src/integration/vite-plugin.ts makes it. */
declare module 'virtual:widget-styles' {
  /** Minified CSS, by its path. */
  export const sheets: Record<string, string>;
  /** The paths that every page needs, and those that each widget adds, in order. */
  export const forEveryPage: string[];
  export const forWidget: Record<string, string[]>;
}

/** For the first-visit script and the one file. src/integration/widget-table.ts makes it. */
declare module 'virtual:widgets' {
  export const loadWidget: import('./site/notebook/hydrate.ts').LoadWidget;
  export function loadWork(
    name: string,
  ): Promise<import('../components/host/cell.ts').WorkDefinition<unknown>>;
}

/** For a frame: its widget's two files, and its way of talking to a host. */
declare module 'frame:view' {
  const Widget: import('preact').FunctionComponent<
    import('../components/host/define-widget.tsx').WidgetProps
  >;
  export default Widget;
}
declare module 'frame:work' {
  export const work: import('../components/host/cell.ts').WorkDefinition<unknown>;
}
declare module 'frame:channel' {
  export const connect: import('./editions/frame/channel.ts').Channel;
}

/** The built `find/index.js`, for the one file. */
declare module 'virtual:search' {
  export const openSearch: () => Promise<import('./site/search/types.ts').Search>;
}

interface ImportMetaEnv {
  /** True in a frame, which has no technical mode and so leaves its views out. */
  readonly IS_FRAME?: boolean;
  /** True in a first visit's script, whose cells can only name the course's own scenarios. */
  readonly IS_LESSON?: boolean;
}
