import { parse } from 'node-html-parser';

/** Fills in attributes that a page left for the build, and removes those given as null. Every other byte of the page stays as it was. */
export function setAttributes(html: string, selector: string, values: Record<string, string | null>): string {
  const element = parse(html).querySelector(selector);
  if (!element) return html;
  const [from, to] = element.range;
  for (const [name, value] of Object.entries(values)) {
    if (value === null) element.removeAttribute(name);
    else element.setAttribute(name, value);
  }
  return html.slice(0, from) + element.outerHTML + html.slice(to);
}

/** Every other byte of the page stays as it was. */
export function withoutElements(html: string, selector: string): string {
  const ranges = parse(html)
    .querySelectorAll(selector)
    .map(({ range }) => range);
  return ranges.reduceRight((rest, [from, to]) => rest.slice(0, from) + rest.slice(to), html);
}
