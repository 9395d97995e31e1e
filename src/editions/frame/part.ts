/** One of the elements that src/integration/editions/frame-page.ts writes. */
export const part = <Part extends HTMLElement>(id: string): Part => document.getElementById(id) as Part;
