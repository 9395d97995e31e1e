export async function buildEmbeds(_outDir: string): Promise<void> {}
