import { siteReach } from '../notebook/site-reach.ts';
import { loadWork } from '../work/load-work.ts';
import { startFinish } from './start.tsx';

void startFinish(loadWork, siteReach.link);
