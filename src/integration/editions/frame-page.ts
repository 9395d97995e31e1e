// One widget as a whole HTML page.
import type { WidgetEntry } from '../../../components/widgets/list.ts';
import { glossary } from '../../../content/glossary.ts';
import { EMPTY_SLOT, escapeMarkup } from '../../editions/markup.ts';
import { escapeScript } from '../bundle.ts';
import { noticesFor } from '../notices.ts';
import type { Site } from '../site.ts';
import { bundleStyles, sheetOfWidget } from '../styles.ts';
import { firstStateOf, frameScript, type Variant } from './frame-script.ts';

function definitions({ name, terms }: WidgetEntry): string {
  return terms
    .map((term) => {
      const meaning = glossary.find((each) => each.term === term)?.meaning;
      if (!meaning)
        throw new Error(
          `components/widgets/list.ts: ${name} uses the term "${term}". Add it to content/glossary.ts.`,
        );
      return `<dt>${escapeMarkup(term)}<dd>${escapeMarkup(meaning)}`;
    })
    .join('');
}

export async function framePage(site: Site, widget: WidgetEntry, variant: Variant): Promise<string> {
  const [script, firstState] = await Promise.all([frameScript(site, widget, variant), firstStateOf(widget)]);
  const sent = widget.sendsText
    ? 'score and your work here, including anything that you type or paste'
    : 'score and your progress, but nothing that you type or paste';
  const title = escapeMarkup(widget.title);
  const code = escapeScript(script.code);
  const styles = bundleStyles([sheetOfWidget(widget.name), 'src/editions/frame/frame.css']);
  const words = `<details class="te-muted"><summary>Words used here: ${escapeMarkup(widget.terms.join(', '))}</summary><dl>${definitions(widget)}</dl></details>`;
  // Script, styles, markup: of the possible orders, this one compresses best.
  return `<!doctype html>
<html lang="en-GB" class="course" ${EMPTY_SLOT}>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="robots" content="noindex">
<title>${title} · Tools and Evidence</title>
<link rel="icon" href="data:,">
<script type="module">${code}</script>
<style>${styles}</style>
<div id="view"><div id="page">
<header class="te">
<h1 class="te-task">${title}</h1>
<p>${escapeMarkup(widget.instruction)}</p>
${widget.terms[0] ? words : ''}
<p class="te-muted" id="sent" hidden>The page around this widget is sent your ${sent}.</p>
<p class="te-note" id="problem" role="alert" data-tone="fail"></p>
<noscript><p class="te-note">Playing this widget needs JavaScript.</p></noscript>
</header>
<main id="widget">${firstState}</main>
<footer class="te">
<p class="te-muted">No language model is behind any button: it is all ordinary code, running in your browser. From the free course Tools and Evidence. <a id="lesson" target="_blank">Open the course</a></p>
</footer>
</div></div>
<div class="te" id="dock">
<div id="notice" role="status"></div>
<p class="te-row"><button type="button" class="te-button" id="copy" hidden>Copy my result</button><span class="te-muted" role="status"><span id="copied"></span><span id="standing"></span></span><button type="button" class="te-button" id="more" hidden>More <span aria-hidden="true">↓</span></button></p>
<textarea class="te-input" id="result" aria-label="Your result" rows="3" readonly hidden></textarea>
</div>
<!--
${noticesFor(script.inputs)}
-->
`;
}
