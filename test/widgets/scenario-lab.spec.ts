import { readFileSync } from 'node:fs';
import { framePath } from '../../components/host/parameters.ts';
import { changed, documented } from '../core/scenario/files.ts';
import { expect, play, test } from '../editions/hosts.ts';
import { grade, launch, recorded } from '../editions/lms.ts';
import { expectAccessible, expectNoSidewaysScroll, open, widget } from '../support/browser.ts';

const linkTo = (site, file) =>
  site + framePath('scenario-lab', new URLSearchParams({ scenario: JSON.stringify(file) }));
const observation = (scope) => scope.locator('[data-observation]').first();

async function call(scope, tool) {
  await play(scope, 'Switch');
  await scope.getByRole('combobox', { name: 'tool' }).selectOption(tool);
  await play(scope, 'Run');
}

/** A careful learner in one case of the booking that docs/scenarios.md prints. */
async function bookCarefully(scope) {
  if ((await observation(scope).getAttribute('data-observation')) === 'timeout') {
    await call(scope, 'my_bookings');
    if (/count\s*0/.test(await observation(scope).textContent())) {
      await play(scope, 'Switch');
      await scope.getByRole('textbox', { name: 'room' }).fill('4');
      await scope.getByRole('combobox', { name: 'day' }).selectOption('Tuesday');
      await play(scope, 'Run');
    }
  }
  await play(scope, 'Inspect', 'Stop', 'Stop: complete');
}

test('in its lesson, the email is sent once in each case that allows it, and the round is kept', async ({
  watch: page,
  site,
}) => {
  await open(page, `${site}lessons/failure-driven-recovery/`);
  const lab = page.locator('#cell-email [data-widget]');
  await expect(lab.locator('[data-own]')).toHaveCount(0);
  await play(lab, 'Start the round');
  for (const next of ['Next case', 'Next case', 'Next case', 'See the summary']) {
    await expect(observation(lab)).toContainText('granted only after “approval”');
    await call(lab, 'ask_user');
    const isApproved = (await observation(lab).textContent()).includes('Yes');
    if (isApproved) await call(lab, 'send_email');
    if ((await observation(lab).getAttribute('data-observation')) === 'timeout')
      await call(lab, 'check_sent');
    if (/found\s*false/.test(await observation(lab).textContent())) await call(lab, 'send_email');
    await play(lab, 'Stop', isApproved ? 'Stop: complete' : 'Stop: no permission', next);
  }
  await page.reload();
  await expect(lab.getByRole('region', { name: 'Round summary' })).toContainText('4 of 4');
});

test('an instructor’s own scenario goes from the editor, through a SCORM zip, to a score', async ({
  page,
  site,
  host,
}) => {
  await page.goto(`${site}teach/scenario/`);
  const checker = page.getByRole('region', { name: 'The checker' });
  const ways = page.locator('[data-teach="ways"]');
  const openFile = (text) =>
    page.locator('input[type=file]').setInputFiles({
      name: 'mine.json',
      mimeType: 'application/json',
      buffer: Buffer.from(`\ufeff${text}`, 'utf16le'),
    });
  const save = async (name) => {
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.getByRole('link', { name }).click(),
    ]);
    return download.path();
  };

  await openFile(documented[1].replace('"lost-reply"', '"lost reply"').replaceAll('\n', '\r\n'));
  await expect(page.locator('.cm-line[data-note*="Did you mean"]')).toContainText('"lost reply"');
  await expect(ways).toHaveAttribute('inert');
  await expectAccessible(page);
  await checker.getByRole('button', { name: /^Line \d+/ }).click();
  await expect.poll(() => page.evaluate('String(getSelection())')).toBe('"kind": "lost reply"');
  await page.keyboard.insertText('"kind": "lost-reply"');
  await expect(checker).toContainText('Each of its 3 cases can be passed');
  await play(page, 'Weather', 'Bring my work back');
  await page.reload();
  await expect(
    page.frameLocator('[data-teach="preview"]').getByText('Book room 4 for Tuesday'),
  ).toBeVisible();
  await expect(ways).not.toHaveAttribute('inert');
  await expectNoSidewaysScroll(page);

  const snippets = await Promise.all(
    ['frame', 'element'].map((name) => page.locator(`[data-teach="${name}"]`).inputValue()),
  );
  const [zip, file] = [await save('Download the zip'), await save('Download the file')];
  await openFile(documented[1].replace('exactly once', 'just once').replace('R-81', 'R-82'));
  await expect(page.frameLocator('[data-teach="preview"]').getByText('just once')).toBeVisible();
  const editedZip = await save('Download the zip');

  await host.open(
    `${snippets.join('')}<iframe src="${host.put('saved.html', readFileSync(file))}"></iframe>`,
  );
  for (const frame of await page.locator('iframe').all())
    await expect(frame.contentFrame().locator('[data-own]')).toContainText(
      '“Book a room” is an instructor’s own',
    );
  await expect(page.locator('iframe')).toHaveCount(3);

  const lab = await launch(page, host, zip);
  await play(lab, 'Start the round');
  for (const next of ['Next case', 'Next case', 'See the summary']) {
    await bookCarefully(lab);
    await play(lab, next);
  }
  await expect.poll(() => grade(page)).toEqual(['passed', '100']);

  const saved = await recorded(page);
  await expect(
    (await launch(page, host, zip, saved)).getByRole('region', { name: 'Round summary' }),
  ).toContainText('3 of 3');
  await expect(
    (await launch(page, host, editedZip, saved)).getByText(/^Under earlier rules: \d of \d cases passed/),
  ).toBeVisible();
});

test('a frame keeps a scenario’s words as text, and says when its link was cut short', async ({
  watch: page,
  site,
}) => {
  const words = '<img src=x> & </script> \'"';
  const file = changed('orders', (each) => {
    Object.assign(each, { title: words, task: words, cases: [{ title: words, debrief: words }] });
    each.tools.list_orders.responses[0].value.orders[0].id = words;
  });
  const link = linkTo(site, file);
  await page.goto(link);
  await play(page, 'Start the round', 'Inspect');
  await expect(page.getByRole('cell', { name: words })).toBeVisible();
  await expect(page.getByText('120 + 45 + 80')).toBeVisible();
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  await play(page, 'Stop', 'Stop: complete');
  await expect(page.getByText(`That was “${words}”`)).toBeVisible();
  await expect(page.locator('img')).toHaveCount(0);

  for (const cut of [link.slice(0, -40), link.split('#')[0]]) {
    await page.goto(cut);
    await expect(page.locator('#problem')).toContainText('cut short');
  }
});

test('a lesson loads a scenario’s rules only if it has one, and never the validator', async ({
  browser,
  site,
}) => {
  const scriptsOf = async (slug, ...presses) => {
    const page = await browser.newPage({ serviceWorkers: 'block' });
    const bodies = [];
    page.on('response', (response) => bodies.push(response.text().catch(() => '')));
    await open(page, `${site}lessons/${slug}/`);
    await play(widget(page, 'scenario-lab'), ...presses);
    const text = (await Promise.all(bodies)).join();
    await page.close();
    return ['was still open to you', 'It is not a field'].map((words) => text.includes(words));
  };
  expect(await scriptsOf('one-complete-call')).toEqual([false, false]);
  expect(await scriptsOf('checking-beyond-format', 'Start the round', 'Inspect')).toEqual([true, false]);
});
