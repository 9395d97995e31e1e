// Published as `tools-and-evidence/widgets`, with one component added for each entry in list.ts.
export type { WidgetProps } from '../host/define-widget.tsx';
export { createHost, type Host, type Report } from '../host/host.ts';
