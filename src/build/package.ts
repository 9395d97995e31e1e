export async function buildPackage(_outDir: string): Promise<void> {}
