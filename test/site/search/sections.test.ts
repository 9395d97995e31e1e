import { expect, test } from 'vitest';
import { sectionsOf } from '../../../src/site/search/sections.ts';

const page = `
<nav>Menu</nav>
<article data-lesson="x" data-pagefind-body>
  <header><p class="eyebrow" data-pagefind-ignore>Lesson 2 of 5</p><h1>Sums</h1><p>An opening.</p></header>
  <h2 id="first">First <em>things</em></h2>
  <p>Before &amp; <code>a &lt; b</code>, then <code>{"a": 1}</code>.<button>Run</button></p>
  <template data-answers>Why? It
    hangs.</template>
  <section id="cell-sum" aria-label="A sum"><div data-pagefind-ignore><p>The solution.</p></div></section>
  <details id="exact" data-reference>
    <summary><span data-pagefind-ignore>Reference</span><span data-reference-title>Exactly</span></summary>
    <table><tr><td>one</td><td>two</td></tr></table>
    <ul><li>three</li><li>four? <template data-answers>How many?</template></li></ul>
    <pre><code><span>{ "call_id": "call_id" }</span></code></pre>
  </details>
  <details id="cell-more" aria-label="More" data-folds="x/more">
    <summary><span>Extra</span> <b>More</b></summary><p><span id="old"></span>Try it. Twice.</p>
  </details>
  <details id="cell-gone" aria-label="Gone" data-folds="x/gone" data-former><summary><b>Gone</b></summary></details>
  <p>After.</p>
  <h2 id="check-yourself" data-pagefind-ignore>Check yourself</h2>
</article>`;

const passage = (sentences, questions = []) => ({ sentences, questions });
const place = (path, title, kind) => ({ path, title, kind, page: 'Lesson 2 · Sums' });

test('a page becomes sections, references and extras, each passage with its questions', () => {
  expect(sectionsOf(page, 'sums/')).toEqual([
    { place: place('sums/', 'Sums', 'section'), passages: [passage(['An opening.'])], paths: [], names: [] },
    {
      place: place('sums/#first', 'First things', 'section'),
      passages: [passage(['Before & a < b, then ….'], ['Why?', 'It hangs.']), passage(['After.'])],
      paths: ['sums/#first', 'sums/#cell-sum'],
      names: ['A sum'],
    },
    {
      place: place('sums/#exact', 'Exactly', 'reference'),
      passages: [passage(['one · two.']), passage(['three.']), passage(['four?'], ['How many?'])],
      paths: ['sums/#exact'],
      names: ['call_id'],
    },
    {
      place: place('sums/#cell-more', 'More', 'extra'),
      passages: [passage(['Try it.', 'Twice.'])],
      paths: ['sums/#cell-more', 'sums/#old'],
      names: ['More'],
    },
  ]);
});

test('questions with no text before them fail the build', () => {
  const html = '<div data-pagefind-body><h2 id="a">Bare</h2><template data-answers>Why?</template></div>';
  expect(() => sectionsOf(html, 'sums/')).toThrow(/sums\/.*“Bare” must follow the text/);
});

test('a page that is not marked has no sections', () => {
  expect(sectionsOf('<h1>Answer</h1><h2 id="a">Step</h2><p>Secret.</p>', 'answer/')).toEqual([]);
});
