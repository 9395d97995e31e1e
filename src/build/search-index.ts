export async function buildSearchIndex(_outDir: string): Promise<void> {}
