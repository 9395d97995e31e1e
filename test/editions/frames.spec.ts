import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { widgets } from '../../components/widgets/list.ts';
import { expectAccessible, expectNoSidewaysScroll } from '../support/browser.ts';
import { sites } from '../support/serve.ts';
import { builtUnderSubPath } from '../support/sub-path-site.ts';
import { expect, lastReport, PASS_TIMEOUT, play, reports, test, wholeHeight } from './hosts.ts';

const LAB = 'embed/controller-lab/?preset=timeout';
const sandboxed = (address) =>
  `<iframe sandbox="allow-scripts" src="${address}" width="700" height="700"></iframe>`;

async function answer(page, state) {
  const question = await page.waitForFunction(() =>
    heard.find((data) => data?.subject === 'SPLICE.getState'),
  );
  await question.evaluate(
    ({ message_id }, state) =>
      frames[0].postMessage({ subject: 'SPLICE.getState.response', message_id, state }, '*'),
    state,
  );
}

test('every frame is within 70 kB, and the element within 3 kB', async () => {
  for (const { folder } of [sites.root, await builtUnderSubPath()]) {
    const size = (path) => gzipSync(readFileSync(`${folder}/${path}`)).length;
    for (const { name } of widgets)
      expect(size(`embed/${name}/index.html`), name).toBeLessThanOrEqual(70_000);
    expect(size('embed.js')).toBeLessThanOrEqual(3000);
  }
});

test('every frame starts in a sandbox from one request, and makes sense alone', async ({
  page,
  site,
  host,
}) => {
  const requests = [];
  page.on('request', (request) => request.url().startsWith(site) && requests.push(request.url()));
  const addresses = widgets.map(({ name }) => `${site}embed/${name}/`);
  await host.open(addresses.map(sandboxed).join(''));
  for (const [index, { name, instruction, terms }] of widgets.entries()) {
    const frame = page.locator('iframe').nth(index).contentFrame();
    await expect(frame.getByRole('button', { name: 'Copy my result' })).toBeVisible();
    await expect(frame.locator(`[data-widget="${name}"] button`).first()).toBeVisible();
    await expect(frame.getByRole('banner')).toContainText(instruction);
    await expect(frame.locator('header dt')).toHaveText([...terms]);
    await expect(frame.getByRole('contentinfo')).toContainText('No language model');
  }
  expect(requests.toSorted()).toEqual(addresses.toSorted());
  expect(await reports(page)).toEqual([]);
});

test('a sandboxed frame reports its height, score and state, and resumes', async ({ page, site, host }) => {
  await host.open(sandboxed(site + LAB));
  const frame = page.frameLocator('iframe');
  const heights = () =>
    page.evaluate(() => ({
      canvas: JSON.parse(heard.findLast((data) => typeof data === 'string') ?? '{}'),
      h5p: heard.findLast((data) => data?.context === 'h5p'),
    }));
  const expectHeightReported = async () => {
    const height = await wholeHeight(frame);
    await expect.poll(heights).toEqual({
      canvas: { subject: 'lti.frameResize', height },
      h5p: { context: 'h5p', action: 'resize', scrollHeight: height },
    });
    return height;
  };
  const first = await expectHeightReported();
  await play(frame, ...PASS_TIMEOUT);
  await expect
    .poll(() => lastReport(page))
    .toMatchObject({ score: 1, done: true, message_id: expect.any(String) });
  const { state } = await lastReport(page);
  const grown = await expectHeightReported();
  expect(grown).toBeGreaterThan(first);
  await play(frame, 'Reset');
  expect(await expectHeightReported()).toBeLessThan(grown);
  await expect.poll(async () => (await lastReport(page)).state.trial).toBeUndefined();
  expect(await lastReport(page)).toMatchObject({ score: 1, done: true });
  await expect(frame.getByText('Your best so far stands.')).toBeVisible();
  await play(frame, 'Bring my work back');
  expect(await expectHeightReported()).toBe(grown);
  await expect.poll(async () => (await lastReport(page)).state).toEqual(state);

  await page.reload();
  await answer(page, state);
  await expect(frame.getByRole('button', { name: 'Play it again' })).toBeVisible();
  await play(frame, 'Copy my result');
  await expect(frame.getByLabel('Your result')).toHaveValue(
    /preset=timeout\)\nScore: 100%\. Timeout: passed\./,
  );
  await expect(frame.getByText('Copied.')).toBeVisible();
  expect(await reports(page)).toEqual([]);
});

test('bad state is ignored with a notice, and only the parent is listened to', async ({
  page,
  site,
  host,
}) => {
  await host.open(`${sandboxed(site + LAB)}<iframe name="sibling"></iframe>`);
  const frame = page.locator('iframe').first().contentFrame();
  const good = {
    version: 1,
    widget: 'controller-lab',
    task: 'preset=timeout',
    trial: { preset: 'timeout', moves: [{ call: '{}' }] },
  };
  await page
    .frame('sibling')
    .evaluate(
      (state) => parent.frames[0].postMessage({ subject: 'SPLICE.getState.response', state }, '*'),
      good,
    );
  for (const [state, reason] of [
    ['{"version":', 'not in a form'],
    [{ ...good, work: { stopped: [], draft: 'x'.repeat(300_000) } }, 'too large'],
    [{ ...good, trial: { preset: 'nope', moves: [] } }, 'not in a form'],
    [{ ...good, task: 'preset=outage' }, 'another widget or task'],
  ]) {
    await answer(page, state);
    await expect(frame.getByText('Your saved work was ignored')).toContainText(reason);
    await expect(frame.getByText('3 attempts left')).toBeVisible();
  }
  await answer(page, JSON.stringify(good));
  await expect(frame.getByText('2 attempts left')).toBeVisible();
});

test('state that comes late is offered, and neither it nor its score is lost', async ({
  page,
  site,
  host,
}) => {
  await host.open(sandboxed(site + LAB));
  const frame = page.frameLocator('iframe');
  await play(frame, ...PASS_TIMEOUT);
  await expect.poll(() => lastReport(page)).toMatchObject({ score: 1 });
  const { state } = await lastReport(page);
  await page.reload();
  await play(frame, 'Run');
  await answer(page, state);
  await expect(frame.getByText('You have work from another visit')).toBeInViewport();
  await expect(frame.getByText('2 attempts left', { exact: true })).toBeVisible();
  await expect.poll(() => lastReport(page)).toMatchObject({ score: 1, done: false });

  const both = (await lastReport(page)).state;
  await page.reload();
  await answer(page, both);
  await play(frame, 'Bring my work back');
  await expect.poll(() => lastReport(page)).toMatchObject({ score: 1, done: true });
  await expect(frame.getByText('You have work from another visit')).toBeHidden();
});

test('a frame whose host keeps nothing keeps its own work for the tab', async ({ page, site, host }) => {
  const frame = `<iframe src="${site}embed/debug-loop/" width="700" height="700"></iframe>`;
  const element = '<evidence-widget name="debug-loop"></evidence-widget>';
  await host.open(`<script src="${site}embed.js"></script>${frame}${frame}${element}${element}`);
  const frames = [0, 1, 2, 3].map((index) => page.locator('iframe').nth(index).contentFrame());
  const plans = frames.map((each) => each.getByLabel('What is your first action?'));
  for (const [index, plan] of plans.entries()) {
    await plan.fill(`Plan ${index}`);
    await expect(frames[index].getByText('Closing this tab will lose your work.')).toBeVisible();
  }
  await page.reload();
  for (const [index, plan] of plans.entries()) await expect(plan).toHaveValue(`Plan ${index}`);
});

test('work from earlier rules opens in a sandbox, and its score is repeated', async ({
  page,
  site,
  host,
}) => {
  const sent = JSON.parse(readFileSync('test/saved/fixtures/frames.json', 'utf8'));
  const frame = page.frameLocator('iframe');
  for (const address of ['scenario-lab/?scenario=email', 'evidence-check/']) {
    await host.open(sandboxed(`${site}embed/${address}`));
    await answer(page, sent[address].state);
    await expect(frame.locator('[data-record] summary')).toContainText('Under earlier rules');
  }
  await play(frame, 'Reset');
  await expect.poll(() => lastReport(page)).toMatchObject({ score: 0.375, done: false });
});

test('an open frame refuses the engine of another release', async ({ page, site }) => {
  await page.goto(`${site}embed/write-controller/`);
  const other = readFileSync('dist/engines/grader.js', 'utf8').replace(/"\w+"$/, '"0000000000"');
  await page.route('**/engines/grader.js', (route) => route.fulfill({ body: other }));
  await play(page, 'Run');
  await expect(page.getByText('The course has been updated. Reload the page.')).toBeVisible();
});

test('a frame says what it sends, and never sends a pasted transcript', async ({ page, site, host }) => {
  await host.open(sandboxed(`${site}embed/transcript-check/`) + sandboxed(`${site}embed/debug-loop/`));
  const [checker, debugging] = [0, 1].map((index) => page.locator('iframe').nth(index).contentFrame());
  await expect(checker.getByText('but nothing that you type or paste')).toBeVisible();
  await checker.getByRole('textbox').fill('[{"role":"user","content":"aubergine"}]');
  await checker.getByRole('textbox').press('Shift+Enter');
  await expect.poll(() => lastReport(page)).toMatchObject({ done: true });
  expect(await page.evaluate(() => JSON.stringify(heard))).not.toContain('aubergine');

  await expect(debugging.getByText('including anything that you type or paste')).toBeVisible();
  await debugging.getByLabel('What is your first action?').fill('Run the test');
  await expect.poll(async () => (await lastReport(page)).state.work.plan?.action).toBe('Run the test');
});

test('a frame takes a task and a theme, names bad values, and is accessible', async ({
  watch: page,
  subPathSite,
}) => {
  await page.goto(
    `${subPathSite}embed/controller-lab/?preset=timeout&a=12.5&b=-4&operation=divide&theme=dark&utm_source=x`,
  );
  await expect(page.getByText('Work out 12.5 ÷ (−4).')).toBeVisible();
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
  await expect(page.getByRole('link', { name: 'Open the course' })).toHaveAttribute(
    'href',
    `${subPathSite}lessons/failure-driven-recovery/`,
  );
  await expect(page.getByText('The page around this widget')).toBeHidden();

  await page.goto(`${subPathSite}embed/controller-lab/?preset=<b>nope</b>`);
  await expect(page.getByRole('alert')).toHaveText(
    /success, wrong-operation.*mystery or guided, but "<b>nope<\/b>" came/,
  );
  await page.goto(`${subPathSite}embed/controller-lab/?operation=divide&b=0`);
  await expect(page.getByRole('alert')).toContainText('347 ÷ 0 cannot be the task');

  await page.goto(subPathSite + LAB);
  await play(page, 'Copy my result');
  await page.getByText('Words used here').click();
  // Wherever a font puts a control, the strip is beside what scrolls and not over it.
  const [view, dock] = await Promise.all(['#view', '#dock'].map((id) => page.locator(id).boundingBox()));
  expect(view.y + view.height).toBeLessThanOrEqual(dock.y);
  await expectAccessible(page);
  const run = await page.getByRole('button', { name: 'Run', exact: true }).boundingBox();
  await page.setViewportSize({ width: 1280, height: Math.round(run.y + run.height / 3 + dock.height) });
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
});

test('a frame runs code from the site, and says why when a sandbox stops it', async ({
  page,
  subPathSite,
  host,
}) => {
  const address = `${subPathSite}embed/write-controller/`;
  await host.open(`<iframe src="${address}" width="700" height="700"></iframe>${sandboxed(address)}`);
  const [plain, boxed] = [0, 1].map((index) => page.locator('iframe').nth(index).contentFrame());
  await play(plain, 'Run');
  await expect.poll(() => lastReport(page)).toMatchObject({ done: true });
  const { state, score } = await lastReport(page);
  await play(boxed, 'Run');
  await expect(boxed.getByRole('alert').filter({ hasText: 'sandboxed' })).toContainText(subPathSite);

  // A run that a host hands back is shown, and its score repeated. It is not reported as a new grade.
  await host.open(sandboxed(address));
  await answer(page, state);
  await expect(plain.getByText(`Best so far: ${Math.round(score * 100)}%.`)).toBeVisible();
  await play(plain, 'Reference solution', 'Copy my result');
  await expect(plain.getByLabel('Your result')).toHaveValue(/has not earned here/);
  await expect.poll(() => lastReport(page)).toMatchObject({ score, done: false });
});

test('typing is reported at a pause, and a student hears when nothing keeps it', async ({
  page,
  site,
  host,
}) => {
  await page.clock.install();
  await host.open(sandboxed(`${site}embed/debug-loop/`));
  const frame = page.frameLocator('iframe');
  const plan = 'Run every test, and read the first one.';
  await frame.getByLabel('What is your first action?').pressSequentially(plan);
  await expect(frame.getByText('A reload will lose your work.')).toBeInViewport();
  await page.clock.runFor(1100);
  await expect.poll(async () => (await lastReport(page)).state.work.plan.action).toBe(plan);
  expect((await reports(page)).length).toBeLessThanOrEqual(4);

  await page.reload();
  await answer(page, null);
  await frame.getByLabel('What is your first action?').fill(plan);
  await expect.poll(() => lastReport(page)).toBeDefined();
  await expect(frame.getByText('A reload will lose your work.')).toHaveCount(0);
});

test('a frame that is too short keeps its result in reach, and a bare one fills a slide', async ({
  page,
  site,
}) => {
  await page.setViewportSize({ width: 320, height: 480 });
  await page.goto(`${site}embed/self-check/?preset=debugging-loop`);
  await page.getByRole('button', { name: /^None, because/ }).click();
  await expect(page.getByRole('button', { name: 'Copy my result' })).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole('button', { name: 'More' })).toBeInViewport({ ratio: 1 });
  for (const name of [/^provenance/, /^Change the code/, /^That this test passes/])
    await page.getByRole('button', { name }).click();
  await expect(page.getByText('2 of 3 right at the first try.')).toBeVisible();
  await page.getByRole('contentinfo').scrollIntoViewIfNeeded();
  await expect(page.getByRole('button', { name: 'More' })).toBeHidden();
  await expectAccessible(page);

  await page.setViewportSize({ width: 1920, height: 1080 });
  await page.goto(`${site}embed/agent-loop/?bare`);
  await expect(page.getByRole('heading', { level: 1 })).toBeHidden();
  const { width, height } = await page.locator('[data-widget]').boundingBox();
  expect(width).toBeGreaterThan(1850);
  expect(height).toBeGreaterThan(900);
  expect(height).toBeLessThanOrEqual(1080);
  await expect(page.getByRole('button', { name: 'More' })).toBeHidden();
});

test('the address of an unknown widget lists the real ones', async ({ page, subPathSite }) => {
  await page.goto(`${subPathSite}embed/controler-lab/`);
  await expect(page.getByRole('main').getByRole('listitem').getByRole('link')).toHaveText(
    widgets.map(({ name }) => name),
  );
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });
  test('a frame shows its first state', async ({ page, site }) => {
    await page.goto(`${site}embed/call-cell/`);
    await expect(page.getByText('Work out 347 × 28.')).toBeVisible();
  });
});
