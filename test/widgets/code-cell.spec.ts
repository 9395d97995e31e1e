import { codeCells } from '../../content/code-cells/index.ts';
import { solution as controller } from '../../content/controller/solution.ts';
import { solution as runtime } from '../../content/runtime/solution.ts';
import { LANGUAGE_NAMES, languages, nameIn } from '../../src/core/exercises/language.ts';
import { expect, expectAccessible, expectNoSidewaysScroll, open, test, widget } from '../support/browser.ts';
import { PYTHON, savedReport, savedWork, watchEngines, writeCode } from '../support/code.ts';
import { click, LESSON } from '../support/pages.ts';

const lazy = (name, language) =>
  language === 'python'
    ? `def ${nameIn(language, name)}(*_):\n    return True`
    : `function ${name}() { return true; }`;
const solutionOf = async (preset, language) => (await codeCells[preset].solution()).solution[language];

async function run(cell, source) {
  await writeCode(cell, source);
  await click(cell, 'Run');
}

for (const language of languages) {
  test(`every function is written in ${language}, wrongly and then rightly`, async ({
    watch: page,
    site,
  }) => {
    test.slow(language === 'python');
    for (const [index, [preset, { id, name }]] of Object.entries(codeCells).entries()) {
      await open(page, site + LESSON[index + 1]);
      const cell = widget(page, 'code-cell');
      // Pressed once, and remembered on every page after.
      if (index === 0) await click(cell, LANGUAGE_NAMES[language]);
      await run(cell, lazy(name, language));
      await expect(cell.getByRole('region', { name: /^Case/ })).toContainText(' fail ', PYTHON);
      expect((await savedReport(page, id)).score).toBeLessThan(0.5);
      await run(cell, await solutionOf(preset, language));
      await expect(cell).toContainText(/(\d+) of \1 cases passed/);
      expect(await savedReport(page, id)).toMatchObject({ done: true, score: 1 });
    }
    await expect(page.locator('[data-earlier]')).toContainText(`your own ${nameIn(language, 'isRight')}`);

    await open(page, `${site}workshop/`);
    const [first, second] = [widget(page, 'write-controller'), widget(page, 'write-runtime')];
    await click(first, 'Start from my code cells');
    await expect(first).toContainText(nameIn(language, 'isAbout'));
    await click(first, 'Run');
    await expect(first).toContainText('24 of 30 passed', PYTHON);
    await run(first, controller[language]);
    await expect(first).toContainText('30 of 30 passed');

    await click(second, 'Run', /^A forbidden deletion/);
    await expect(second).toContainText(/1 of 10 passed.*and yet delete_file ran/);
    await run(second, runtime[language]);
    await expect(second).toContainText('10 of 10 passed');
    const ticks = second.locator('.te-rounds > [data-tone=pass]');
    await expect(ticks).toHaveCount(10);
    await writeCode(second, `${runtime[language]}\n`);
    await expect(ticks).toHaveCount(0);
  });
}

test('a cell is highlighted, fetches nothing until it is used, and keeps code for each language', async ({
  watch: page,
  site,
}) => {
  const asked = watchEngines(page);
  await open(page, site + LESSON[2]);
  const cell = widget(page, 'code-cell');
  await expect(cell.locator('.tok-keyword').first()).toHaveText('function');
  await click(cell, 'Python');
  await expect(cell.locator('.tok-keyword').first()).toHaveText('def');
  await expect(cell).not.toContainText('value + b');
  await click(cell, 'Hint', 'Solution');
  await expect(cell.locator('[data-solution]')).toContainText('value + b == a');
  expect(asked).toEqual([]);

  await writeCode(cell, '# mine');
  await click(cell, 'JavaScript');
  await writeCode(cell, '// mine too');
  await click(cell, 'Reset');
  expect(await savedWork(page, codeCells['is-right'].id)).toEqual({
    python: { source: '# mine' },
    solutionOpened: 'before-pass',
  });
  await click(cell, /^Bring my work back/);
  await expect(cell.locator('.cm-content')).toHaveText('// mine too');
});

test('a later cell follows an earlier one: stood in for, stale, and named in an error', async ({
  watch: page,
  site,
  context,
}) => {
  await open(page, site + LESSON[4]);
  const cell = widget(page, 'code-cell');
  await expect(cell).toContainText('isRight and isAbout: the worked versions stand in');
  await run(cell, await solutionOf('next-move', 'javascript'));
  await expect(cell).toContainText('24 of 24 cases passed');
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);

  const other = await context.newPage();
  await open(other, site + LESSON[2]);
  await writeCode(widget(other, 'code-cell'), 'function isRight(receipt) {\nreturn receipt.no.such;\n}');
  await expect(cell).toContainText('Stale: isRight has changed since this run.');
  await click(cell, 'Run');
  await expect(cell.locator('[data-fault]')).toContainText('In the isRight cell, line 2: TypeError');
  await expect(cell.locator('.cm-fault')).toHaveCount(0);
});

test('on a narrow phone, a tap reaches its line and the editor splits no name', async ({ browser, site }) => {
  const page = await browser.newPage({
    viewport: { width: 320, height: 700 },
    hasTouch: true,
    isMobile: true,
  });
  await open(page, site + LESSON[2]);
  const cell = widget(page, 'code-cell');
  await click(cell, 'Python');
  await cell.getByText('# To do').tap({ force: true });
  await expect(cell.locator('.cm-content')).toBeFocused();
  await page.keyboard.insertText('!');
  await expect(cell.locator('.cm-content')).toContainText('divide.!');

  await writeCode(cell, 'def f():\n    if x:\n        return test_a_partly_filled_bus_counts');
  const rows = await cell.getByText('test_a_partly').evaluate((name) => name.getClientRects().length);
  expect(rows).toBe(1);
  await page.close();
});

test('a frame and the element take a language', async ({ watch: page, site }) => {
  await page.goto(`${site}embed/code-cell/?preset=is-about&language=python`);
  await expect(page.getByRole('textbox', { name: 'Your is_about' })).toBeVisible();
  await click(page, 'JavaScript', 'Run');
  await expect(widget(page, 'code-cell')).toContainText('An old receipt');
  await page.goto(`${site}embed/write-runtime/?language=ruby`);
  await expect(page.getByText('"language" must be javascript or python')).toBeVisible();
  await open(page, `${site}search/`);
  await page.setContent(
    `<script src="${site}embed.js"></script><evidence-widget name="write-runtime" language="python">`,
  );
  await expect(page.frameLocator('iframe').getByRole('textbox')).toHaveValue(/def handle/);
});

test('the workshop shows an attempt on the wire, and offers the agent kit', async ({ watch: page, site }) => {
  await open(page, `${site}workshop/`);
  const viewer = widget(page, 'wire-view');
  await expect(viewer.getByRole('textbox')).toHaveValue(/"tool_calls".*9716/s);
  await viewer.getByRole('combobox').selectOption('timeout');
  await click(viewer, 'Anthropic');
  await expect(viewer.getByRole('textbox')).toHaveValue(/"is_error": true/);
  const download = page.waitForEvent('download');
  await page.getByRole('link', { name: 'agent kit' }).click();
  expect((await download).suggestedFilename()).toBe('agent-kit.zip');
});
