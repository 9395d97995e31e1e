// The snippets and the downloads that /teach/ and /teach/scenario/ share.
import { copyField } from '../../../components/controls/copy-field.ts';
import { recipes } from '../recipes.ts';
import { PASS_PARAMETER } from '../scorm/pass-mark.ts';
import { elementSnippet, isLoopback, wholeFramePath } from '../snippets.ts';
import { pageWithoutSolutions } from '../without-solutions.ts';
import { download } from './download.ts';
import type { Chosen } from './form.ts';
import { here, part } from './page.ts';

const site = part('ways').dataset.siteUrl || here;
let offered: Chosen | undefined;

function writeFrame(): void {
  const recipe = recipes[part<HTMLSelectElement>('recipe').selectedIndex] ?? recipes[0];
  part('advice').textContent = recipe.advice;
  if (offered) part<HTMLTextAreaElement>('frame').value = recipe.snippet(site, offered);
  for (const status of part('ways').querySelectorAll('[role="status"]')) status.textContent = '';
}

/** `saveAs` names the downloads, without their endings. */
export function offer(choice: Chosen, saveAs: string): void {
  const { name, grades } = choice.widget;
  offered = choice;
  writeFrame();
  part<HTMLTextAreaElement>('element').value = elementSnippet(site, choice);
  Object.assign(part('file'), { href: here + wholeFramePath(choice.widget), download: `${saveAs}.html` });
  Object.assign(part('zip'), { href: `${here}download/scorm/${name}.zip`, download: `${saveAs}.zip` });
  part('zip-controls').hidden = !grades;
  part('no-zip').hidden = grades;
}

const sayIn = (way: Element, message: string): void =>
  way.querySelector('[role="status"]')?.replaceChildren(message);

export interface Wanted {
  /** A widget's name, or the course's. */
  readonly name: string;
  readonly hasSolutions: boolean;
  readonly parameters: URLSearchParams;
}

/** Makes the download link in `way` save a copy with what is wanted at that moment written in. */
export function startDownload(way: Element, wanted: () => Wanted): void {
  const link = way.querySelector<HTMLAnchorElement>('a[download]');
  const passMark = way.querySelector<HTMLInputElement>('[data-pass-mark]');
  link?.addEventListener('click', async (event) => {
    event.preventDefault();
    if (passMark?.checkValidity() === false) {
      passMark.focus();
      return sayIn(way, 'Nothing was saved. The pass mark must be a whole number from 1 to 100.');
    }
    const { name, hasSolutions, parameters: chosen } = wanted();
    const parameters = new URLSearchParams(chosen);
    if (passMark) parameters.set(PASS_PARAMETER, String(passMark.valueAsNumber));
    const otherPage =
      hasSolutions && parameters.get('solutions') === 'hidden'
        ? here + pageWithoutSolutions(name, parameters.get('preset'), passMark !== null)
        : undefined;
    sayIn(way, 'Preparing it…');
    sayIn(way, await download({ address: link.href, saveAs: link.download, parameters, otherPage }));
  });
}

/** `chosen` gives what to write into a download, at the moment that one is asked for. */
export function startWays(chosen: () => Chosen): void {
  for (const way of part('ways').querySelectorAll('.way')) {
    const field = way.querySelector('textarea');
    way
      .querySelector('button')
      ?.addEventListener('click', async () => field && sayIn(way, await copyField(field)));
    startDownload(way, () => {
      const { widget, parameters } = chosen();
      return { name: widget.name, hasSolutions: widget.hasSolutions === true, parameters };
    });
  }
  part('recipe').onchange = writeFrame;
  part('loopback').hidden = !isLoopback(site);
}
