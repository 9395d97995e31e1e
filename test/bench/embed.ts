// What embedding costs a host's page: bytes and requests, as the browser receives them.
import { gzipSync } from 'node:zlib';
import { widgets } from '../../components/widgets/list.ts';

const weight = async (measure, response, most) => {
  const value = gzipSync(await response.body()).length / 1000;
  return { measure, value, unit: 'kB gzipped', target: `at most ${most}`, met: value <= most };
};

export default async function embed({ browser, url }) {
  const page = await browser.newPage();
  const rows = [await weight('embed.js', await page.request.get(`${url}embed.js`), 3)];
  let requests = 0;
  let most = 0;
  page.on('request', () => requests++);
  for (const { name } of widgets) {
    requests = 0;
    rows.push(
      await weight(
        `Frame: ${name}`,
        await page.goto(`${url}embed/${name}/`, { waitUntil: 'networkidle' }),
        70,
      ),
    );
    most = Math.max(most, requests);
  }
  await page.close();
  return [
    ...rows,
    { measure: 'Most requests to open a frame', value: most, unit: 'requests', target: '1', met: most === 1 },
  ];
}
