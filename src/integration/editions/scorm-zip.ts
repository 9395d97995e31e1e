// One widget, or the whole course, as a SCORM 1.2 package, with any code engines that it needs.
import { type WidgetEntry, widgets } from '../../../components/widgets/list.ts';
import { escapeMarkup } from '../../editions/markup.ts';
import { isPython } from '../../editions/one-file/assets.ts';
import { USUAL_PASS_MARK } from '../../editions/scorm/pass-mark.ts';
import { zipFiles } from '../../editions/scorm/zip.ts';
import { COURSE } from '../../editions/without-solutions.ts';
import { engines } from '../engines.ts';
import { fullNotices } from '../notices.ts';
import { type Files, type Output, oneFileAt, type Site } from '../site.ts';
import { framePage } from './frame-page.ts';
import { coursePage } from './one-file.ts';

/** The engine files that this code names, and those that they name in turn. */
function enginesNamedIn(code: string, all: Files, found: Files = {}): Files {
  for (const [path, data] of Object.entries(all)) {
    if (path in found || !code.includes(path)) continue;
    found[path] = data;
    if (typeof data === 'string') enginesNamedIn(data, all, found);
  }
  return found;
}

type Activity = Pick<WidgetEntry, 'name' | 'title'>;

function manifest({ name, title }: Activity, paths: readonly string[]): string {
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="tools-and-evidence-${name}" version="1"
  xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
  xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>Tools and Evidence: ${escapeMarkup(title)}</title>
      <item identifier="item" identifierref="widget">
        <title>${escapeMarkup(title)}</title>
        <adlcp:masteryscore>${USUAL_PASS_MARK}</adlcp:masteryscore>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="widget" type="webcontent" adlcp:scormtype="sco" href="index.html">
${paths.map((path) => `      <file href="${path}"/>`).join('\n')}
    </resource>
  </resources>
</manifest>
`;
}

function scormZip(activity: Activity, page: string, needed: Files): Uint8Array {
  const hasPython = Object.keys(needed).some(isPython);
  const files = { 'index.html': page, ...needed, 'notices.txt': fullNotices({ hasPython }) };
  const entries = Object.entries({ 'imsmanifest.xml': manifest(activity, Object.keys(files)), ...files });
  return zipFiles(Object.fromEntries(entries.map(([path, data]) => [path, Buffer.from(data)])));
}

const zipOf = (name: string, make: (site: Site) => Promise<Uint8Array>): Output =>
  oneFileAt(`download/scorm/${name}.zip`, make);

export const scormZips: Output[] = widgets
  .filter(({ grades }) => grades)
  .map((widget) =>
    zipOf(widget.name, async (site) => {
      const page = await framePage(site, widget, { channel: 'scorm' });
      return scormZip(widget, page, enginesNamedIn(page, await site.filesOf(engines)));
    }),
  );

/** Its page carries the small engines, as the one file does. Python lies beside it. */
export const courseZip: Output = {
  ...zipOf(COURSE, async (site) => {
    const python = Object.entries(await site.filesOf(engines)).filter(([path]) => isPython(path));
    return scormZip(
      { name: COURSE, title: 'The whole course' },
      await coursePage(site, 'scorm'),
      Object.fromEntries(python),
    );
  }),
  needsBuild: true,
};
