import { siteReach } from '../notebook/site-reach.ts';
import { loadWork } from './load-work.ts';
import { startWorkPage } from './start.tsx';

void startWorkPage(loadWork, siteReach.asset);
