export async function buildServiceWorker(_outDir: string): Promise<void> {}
