// A browser translates a page by putting <font> elements in place of its text nodes. Preact would go on updating
// the nodes that were taken out, and the old sentence would stay on screen. So Preact gets its own nodes back for
// the length of each render. Afterwards whatever did not change gets its translation back, before anything is
// painted, and the browser translates the rest as it does any new text.
import { options } from 'preact';

/** By each element that has been translated, the children that Preact gave it. */
const originals = new Map<Node, Node[]>();
let observer: MutationObserver | undefined;
let isHooked = false;
let isRendering = false;

const childrenOf = (parent: Node): Node[] => [...parent.childNodes];

/** Moves as little as it can, since an element that is moved loses the focus. */
function arrange(parent: Node, wanted: readonly Node[]): void {
  for (const child of childrenOf(parent)) if (!wanted.includes(child)) parent.removeChild(child);
  for (const [at, child] of wanted.entries())
    if (parent.childNodes[at] !== child) parent.insertBefore(child, parent.childNodes[at] ?? null);
}

/** Plays the changes backwards. */
function childrenBefore(parent: Node, changes: readonly MutationRecord[]): Node[] {
  return changes.reduceRight((children, { target, addedNodes, removedNodes, previousSibling }) => {
    if (target !== parent) return children;
    const kept = children.filter((child) => ![...addedNodes].includes(child));
    kept.splice(kept.indexOf(previousSibling as Node) + 1, 0, ...removedNodes);
    return kept;
  }, childrenOf(parent));
}

function note(changes: readonly MutationRecord[]): void {
  if (isRendering) return;
  for (const { target, addedNodes } of changes) {
    // Typing over coloured text makes <font> elements too, and an editor's nodes are not Preact's.
    const isTranslation =
      !(target as HTMLElement).isContentEditable &&
      [...addedNodes].some(({ nodeName }) => nodeName === 'FONT');
    if (isTranslation && !originals.has(target)) originals.set(target, childrenBefore(target, changes));
  }
  if (originals.size > 0 && !isHooked) hookRenders();
}

function lendOriginals(): void {
  if (isRendering) return;
  note(observer?.takeRecords() ?? []);
  isRendering = true;
  const lent = [...originals].map(([parent, own]) => {
    const translated = childrenOf(parent);
    arrange(parent, own);
    return { parent, own, translated, said: own.map(({ nodeValue }) => nodeValue) };
  });
  // A render is synchronous, so this follows it.
  queueMicrotask(() => {
    for (const { parent, own, translated, said } of lent) {
      const now = childrenOf(parent);
      const isSame =
        now.length === own.length &&
        now.every((child, at) => child === own[at] && child.nodeValue === said[at]);
      if (isSame && parent.isConnected) arrange(parent, translated);
      else originals.delete(parent);
    }
    observer?.takeRecords();
    isRendering = false;
  });
}

/** A render that changes anything first makes a virtual node or unmounts one. A page that is never translated has no hook. */
function hookRenders(): void {
  isHooked = true;
  for (const name of ['vnode', 'unmount'] as const) {
    const earlier = options[name];
    options[name] = (node) => {
      lendOriginals();
      earlier?.(node);
    };
  }
}

/** Keeps what Preact draws inside `root` true while the browser translates it. */
export function followTranslation(root: Node): void {
  observer ??= new MutationObserver(note);
  observer.observe(root, { childList: true, subtree: true });
}
