import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { checkReport, MOST_REPORT_BYTES, TOO_LARGE } from '../../../src/core/model/read-report.ts';
import type { Report } from '../../../src/core/model/report-format.ts';

/** The report, or why the file holds none. */
export async function openReport(file: Blob): Promise<Report | string> {
  if (file.size > MOST_REPORT_BYTES) return TOO_LARGE;
  const bytes = await file.arrayBuffer().catch(() => undefined);
  return bytes ? checkReport(legacyHookDecode(new Uint8Array(bytes))) : 'The browser could not open it.';
}
