import { part } from './part.ts';

/** Tells the page around the frame how tall it is, now and whenever that changes. */
export function reportHeight(): void {
  const parts = [part('page'), part('dock')];
  let last = 0;
  const report = (): void => {
    const height = Math.ceil(parts.reduce((sum, each) => sum + each.getBoundingClientRect().height, 0));
    if (height === last || innerWidth === 0) return;
    last = height;
    // Canvas reads text, and H5P an object.
    parent.postMessage(JSON.stringify({ subject: 'lti.frameResize', height }), '*');
    parent.postMessage({ context: 'h5p', action: 'resize', scrollHeight: height }, '*');
  };
  for (const each of parts) new ResizeObserver(report).observe(each);
  // A browser tells a frame nothing about sizes until it is scrolled into view.
  report();
}
