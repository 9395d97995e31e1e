// @vitest-environment happy-dom
// Each widget is played twice with the same random moves, and one of the two is translated before every move.
import { h, render } from 'preact';
import { afterEach, expect, it, vi } from 'vitest';
import { createHost } from '../../components/host/host.ts';
import { widgets } from '../../components/widgets/list.ts';
import { randomFrom } from '../../src/core/rounds/seed.ts';
import { backToEnglish, translate } from '../support/translate.ts';

const MOVES = 40;
const views = import.meta.glob('../../components/widgets/*/index.tsx', { eager: true, import: 'default' });
const setUps = [
  ...widgets.map(({ name }) => [name, {}]),
  ['agent-loop', { preset: 'made-up' }],
  ['controller-lab', { preset: 'mystery' }],
  ['scenario-lab', { scenario: 'ticket' }],
  ['scenario-lab', { scenario: 'orders' }],
];
/** A whole text that is a tool's or a field's name, a file's, or JSON. */
const TO_MATCH = /^\s*([a-z]+(_[a-z]+)+|\w+\.(py|txt|log)|[[{]\s*".*)\s*$/s;

// This DOM lacks the property, which every browser has.
Object.defineProperty(HTMLElement.prototype, 'translate', {
  set(value) {
    this.setAttribute('translate', value ? 'yes' : 'no');
  },
});

afterEach(() => vi.restoreAllMocks());

/** Until nothing more changes: some widgets fetch code, or work in slices. */
async function settle(page) {
  for (let quiet = 0, last = ''; quiet < 2; last = page.textContent) {
    await vi.dynamicImportSettled();
    await vi.runAllTimersAsync();
    quiet = page.textContent === last ? quiet + 1 : 0;
  }
}

async function play(name, options, isTranslated) {
  const [moves, chance] = [randomFrom(1), randomFrom(2)];
  vi.spyOn(Math, 'random').mockImplementation(() => chance.between(0, 999_999) / 1e6);
  const page = document.body.appendChild(document.createElement('div'));
  const reports = [];
  const host = createHost({ report: (_, report) => reports.push(report) });
  const [said, taken] = [[], []];
  render(h(views[`../../components/widgets/${name}/index.tsx`], { ...options, id: 'cell', host }), page);
  for (let move = 0; move < MOVES; move++) {
    await settle(page);
    said.push(backToEnglish(page.textContent));
    if (isTranslated) taken.push(translate(page));
    await settle(page);
    const controls = [
      ...page.querySelectorAll('button:not([disabled]), [type=checkbox], [type=radio], summary, select'),
    ];
    const leadsOn = controls.filter(({ textContent }) => !/Reset|Bring my|Forget it|Copy/.test(textContent));
    const [control] = moves.shuffle(move % 10 === 9 ? controls : leadsOn);
    if (control?.localName === 'select') {
      control.value = moves.shuffle([...control.options])[0].value;
      control.dispatchEvent(new Event('change', { bubbles: true }));
    } else control?.click();
  }
  await settle(page);
  render(null, page);
  page.remove();
  return { said, reports, taken };
}

it.each(setUps)('%s %j says and scores the same when it is translated', async (name, options) => {
  vi.useFakeTimers();
  try {
    const plain = await play(name, options, false);
    const { said, reports, taken } = await play(name, options, true);
    expect(new Set(plain.said).size).toBeGreaterThan(1);
    for (const [move, text] of said.entries()) expect(text, `before move ${move}`).toBe(plain.said[move]);
    expect(reports).toEqual(plain.reports);
    // New sentences are left for the browser, and old ones keep their translation.
    expect(taken.slice(1).flat().length).toBeGreaterThan(0);
    expect([...new Set(taken.flat().filter((text) => TO_MATCH.test(text)))]).toEqual([]);
  } finally {
    vi.useRealTimers();
  }
});
