import { type FunctionComponent, h, render } from 'preact';
import type { WidgetProps } from '../../components/host/define-widget.tsx';

/**
 * Code is slowest the first time that it runs. So while the page is idle, a copy of the widget is run
 * once off the page. It has the private host, which saves nothing and fetches nothing.
 */
export function rehearse(Widget: FunctionComponent<WidgetProps>, props: WidgetProps): void {
  globalThis.requestIdleCallback?.(() => {
    const stage = document.createElement('div');
    render(h(Widget, props), stage);
    stage.querySelector<HTMLElement>('[data-run]')?.click();
    setTimeout(() => render(null, stage));
  });
}
