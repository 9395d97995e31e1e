import { expect, press, tabTo } from './browser.ts';

export const LESSON = 'lessons/debugging-loop/';
/** Python takes seconds to start, and longer on a busy machine. */
export const PYTHON = { timeout: 60_000 };

export const observation = (cell) => cell.locator('[data-observation]');
export const history = (cell) => cell.getByRole('list', { name: 'History' }).locator('> li');

/** Replaces the editor's text by keyboard, once CodeMirror has taken over from the plain text area. */
export async function writeCode(cell, text) {
  if (await cell.locator('.te-editor textarea').count())
    await cell.locator('.te-editor [aria-label]').first().focus();
  await tabTo(cell.locator('.cm-content'));
  await cell.page().keyboard.press('ControlOrMeta+a');
  await cell.page().keyboard.insertText(text);
}

/** Sends a debugging call by keyboard, and waits for its line in the history. */
export async function send(cell, button) {
  const before = await history(cell).count();
  await press(cell, button);
  await expect(history(cell)).toHaveCount(before + 1, PYTHON);
  return observation(cell);
}

/** The engines' files that the page asks for from now on. */
export function watchEngines(page) {
  const asked = [];
  page.on('request', (request) => asked.push(...(request.url().match(/(?<=\/engines\/).*/) ?? [])));
  return asked;
}

const storageKey = (page, entry) =>
  page.evaluate((name) => `tools-and-evidence${document.documentElement.dataset.base ?? ''}:${name}`, entry);

/** Passes a cell's saved work through `change`, as the importer does. */
export async function changeSavedWork(page, id, change) {
  const key = await storageKey(page, `cell:${id}`);
  const saved = JSON.parse(await page.evaluate((name) => localStorage.getItem(name), key));
  const text = JSON.stringify({ ...saved, data: change(saved.data) });
  await page.evaluate(([name, value]) => localStorage.setItem(name, value), [key, text]);
}

async function saved(page, entry) {
  const text = await page.evaluate((key) => localStorage.getItem(key), await storageKey(page, entry));
  return JSON.parse(text)?.data;
}

export const savedReport = (page, id) => saved(page, `progress:${id}`);
export const savedWork = async (page, id) => ({ ...(await saved(page, `cell:${id}`)), kept: undefined });
