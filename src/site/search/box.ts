// The search box: an input, a count and the results. The dialog and the search page both hold one.
import { definitionOf, element, resultFor, scopeOf, summaryOf } from './results.ts';
import type { Search, SearchAnswer, SearchHost } from './types.ts';

const PROMPT = 'Ask a question, say what went wrong, or look up a word.';
const FAILED = 'The search index did not load, so nothing was searched. Check your connection.';

let opened: Promise<Search> | undefined;

/** Arrow keys move the focus itself, so each result stays an ordinary link. */
function moveFocus(event: KeyboardEvent, input: HTMLInputElement, list: HTMLElement): void {
  const stops: HTMLElement[] = [input, ...list.querySelectorAll('a')];
  const at = stops.indexOf(event.target as HTMLElement);
  if (at < 0 || event.isComposing || event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.key === 'ArrowDown' || event.key === 'ArrowUp') {
    event.preventDefault();
    stops.at((at + (event.key === 'ArrowDown' ? 1 : -1)) % stops.length)?.focus();
  } else if (/^(\S|Backspace)$/.test(event.key) || (event.key === 'Escape' && at > 0)) input.focus();
}

/** `form` holds the input. Returns a function that searches for whatever the input holds. */
export function startBox(form: HTMLFormElement, input: HTMLInputElement, host: SearchHost): () => void {
  const status = element('p', { role: 'status', className: 'search-status' });
  const list = element('ol', { ariaLabel: 'Results' });
  const note = element('div', { className: 'search-note' });
  const defined = element('div', {});
  const output = element('div', { className: 'search-output' }, defined, list, note);
  list.dataset.searchResults = '';
  form.append(status, output);

  const show = (
    summary: string,
    results: Node[] = [],
    notes: Node[] = [],
    definitions: Node[] = [],
  ): void => {
    defined.replaceChildren(...definitions);
    status.textContent = summary;
    list.replaceChildren(...results);
    note.replaceChildren(...notes);
    output.scrollTop = 0;
  };
  const showOutcome = (outcome: SearchAnswer, query: string): void =>
    show(
      query ? summaryOf(outcome, query) : PROMPT,
      outcome.kind === 'hits' ? outcome.hits.map((hit) => resultFor(hit, host.link)) : [],
      outcome.kind === 'nothing' ? scopeOf(outcome, host.link) : [],
      outcome.kind === 'hits' ? outcome.definitions.map(definitionOf) : [],
    );

  let latest = 0;
  let search: Search | undefined;
  let settled = Promise.resolve();
  const run = async (turn: number, query: string): Promise<void> => {
    if (!search) show(query ? 'Loading the search index…' : PROMPT);
    try {
      opened ??= host.load().then((module) => module.openSearch());
      search = await opened;
      if (turn === latest) showOutcome(search(query), query);
    } catch {
      opened = undefined;
      const onclick = (): void => {
        input.focus();
        refresh();
      };
      const again = element('button', { type: 'button', className: 'button', onclick }, 'Try again');
      if (turn === latest) show(FAILED, [], [again]);
    }
  };
  const refresh = (): void => {
    settled = run(++latest, input.value.trim());
  };

  input.addEventListener('input', refresh);
  form.addEventListener('keydown', (event) => moveFocus(event, input, list));
  form.addEventListener('submit', async (event) => {
    event.preventDefault();
    const turn = latest;
    await settled;
    if (turn === latest && form.checkVisibility()) list.querySelector('a')?.click();
  });
  return refresh;
}
