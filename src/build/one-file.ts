export async function buildOneFile(_outDir: string): Promise<void> {}
