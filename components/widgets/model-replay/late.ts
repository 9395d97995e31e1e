export const load = (): Promise<typeof import('./open-report.ts')> => import('./open-report.ts');
