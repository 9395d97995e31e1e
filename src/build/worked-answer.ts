export async function recordWorkedAnswer(): Promise<void> {}
