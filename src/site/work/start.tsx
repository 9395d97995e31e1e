import type { Asset } from '../../engines/assets.ts';
import { type LoadWork, mountWithCourse } from './mount.tsx';
import { WorkPage } from './WorkPage.tsx';

export const startWorkPage = (loadWork: LoadWork, asset: Asset, isRecorded = false): Promise<void> =>
  mountWithCourse((course) => <WorkPage {...course} asset={asset} isRecorded={isRecorded} />, loadWork);
