// In a download with `solutions=hidden`, the build puts this in place of each solution, the patches and the worked answer.
const NOTE = 'This copy of the course has no solutions, so write this cell yourself.';

export const solution = { javascript: `// ${NOTE}`, python: `# ${NOTE}` };

export const patches = [];

export const codeFor = (): string => '';

export default { steps: [], branches: [] };
