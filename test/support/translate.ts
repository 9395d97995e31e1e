/**
 * Does to everything under `root` what Chrome's page translation does, and returns the texts that it took.
 * Its language is English between marks. It is self-contained, so that it can be sent into a page.
 */
export function translate(root, word = (text) => `⟦${text}⟧`) {
  const taken = [];
  const isExempt = (element) =>
    element.getAttribute('translate') === 'no' ||
    /^(font|script|style|textarea|svg)$/.test(element.localName);
  const visit = (parent) => {
    for (const child of [...parent.childNodes]) {
      if (child.nodeType === 1 && !isExempt(child)) visit(child);
      if (child.nodeType !== 3 || !child.data.trim()) continue;
      const [outer, inner] = [0, 1].map(() => root.ownerDocument.createElement('font'));
      outer.appendChild(inner).textContent = word(child.data);
      taken.push(child.data);
      // A swap may be one change or two.
      if (taken.length % 2) parent.replaceChild(outer, child);
      else parent.removeChild(parent.insertBefore(outer, child).nextSibling);
    }
  };
  visit(root);
  return taken;
}

export const backToEnglish = (text) => text.replace(/[⟦⟧]/g, '');
