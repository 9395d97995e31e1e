export async function buildEngines(_outDir: string): Promise<void> {}
