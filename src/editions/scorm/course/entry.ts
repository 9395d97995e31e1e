// The script of the course's SCORM package: the one-file edition, with a system that records it.
import { loadWork } from 'virtual:widgets';
import { showNotice } from '../../../site/page/notice.ts';
import { isPython, packedAsset } from '../../one-file/assets.ts';
import { openSession } from '../session.ts';
import { showRecord } from './Record.tsx';
import { readSuspended } from './suspended.ts';

/** Supplied by the build. */
declare const LACKS_SOLUTIONS: boolean;

const notices = new Map<string, { message: string; notice: HTMLElement | undefined }>();
function warn(topic: string, message: string): void {
  if (notices.get(topic)?.message === message) return;
  notices.get(topic)?.notice?.remove();
  notices.set(topic, { message, notice: message ? showNotice(message) : undefined });
  if (topic === 'credit') showRecord({ caveat: message });
}

async function asset(path: string): Promise<Response> {
  if (!isPython(path)) return packedAsset(path);
  const response = await fetch(path).catch(() => undefined);
  if (response?.ok) return response;
  throw new Error(
    response
      ? `The course system answered ${response.status} for ${path}.`
      : 'The download failed. Check your connection.',
  );
}

const session = openSession({ warn, tell: (standing, finish) => showRecord({ standing, finish }) });
const suspended = readSuspended(session?.suspended ?? '');
if (!session)
  warn(
    'credit',
    'No course system answered, so no score is being recorded. To hand in, export on “Your work”.',
  );
else if (session.suspended && !suspended)
  warn(
    'state',
    'Your saved work was ignored: it is not in a form that this course can read. Your recorded score stands.',
  );

const attempt = suspended?.attempt ?? session?.newName ?? 'unrecorded';
// The notebook names its storage after this as it loads, so it is loaded only now.
document.documentElement.dataset.base = `/scorm/${attempt}/`;
if (session) {
  const [{ keepIn }, { store }] = await Promise.all([
    import('./keep.ts'),
    import('../../../site/notebook/page-store.ts'),
  ]);
  const outline = JSON.parse(
    document.querySelector<HTMLElement>('[data-outline]:not([data-recap])')?.dataset.outline ?? '',
  );
  await keepIn({ session, attempt, suspended, store, outline, loadWork, show: showRecord });
}
(await import('../../one-file/start.ts')).startOneFile(
  { asset, hidesSolutions: LACKS_SOLUTIONS, passMark: session && session.passMark / 100 },
  session !== undefined,
);
