export const load = (): Promise<typeof import('../../../src/core/saved/format-1/scenario.ts')> =>
  import('../../../src/core/saved/format-1/scenario.ts');
