// What each npm script does, once the launcher has supplied a recent Node and the packages.
import { spawnSync } from 'node:child_process';
import { parseArgs } from 'node:util';
import { readPort } from './port.ts';
import { Refusal } from './refusal.ts';

function run(program: string, args: readonly string[], env: Record<string, string> = {}): void {
  const { status } = spawnSync(program, args, {
    stdio: 'inherit',
    env: { ...process.env, ...env },
    // Windows installs package commands as .cmd files, which only a shell can start.
    shell: process.platform === 'win32',
  });
  if (status !== 0) process.exit(status ?? 1);
}

function build(env: Record<string, string> = {}): void {
  run('node', ['src/cli/build.ts'], env);
}

/** The build does this itself. Checks that do not build still need what it writes. */
async function generateSources(): Promise<void> {
  const { recordWorkedAnswer } = await import('../integration/content/worked-answer.ts');
  await recordWorkedAnswer();
  (await import('../integration/content/self-check.ts')).recordQuestions();
}

/** The first browser test that needs the site under a sub-path builds that one. */
function buildForTests(): void {
  build({ BASE_PATH: '/', SITE_URL: '', OUT_DIR: '' });
}

const tasks: Record<string, (args: string[]) => void | Promise<void>> = {
  build: () => build(),
  prepare: () => build(),
  start(args) {
    build();
    run('node', ['src/cli/main.ts', ...args]);
  },
  dev(args) {
    const { port } = parseArgs({ args, options: { port: { type: 'string', short: 'p' } } }).values;
    run('node', ['--watch', '--watch-preserve-output', 'src/cli/dev.ts', String(readPort(port))]);
  },
  lint: (args) => run('biome', ['check', '--error-on-warnings', ...args]),
  typecheck: () => run('astro', ['check', '--minimumFailingSeverity', 'warning']),
  async 'test:unit'(args) {
    await generateSources();
    run('vitest', ['run', ...args]);
  },
  'test:browser'(args) {
    buildForTests();
    run('playwright', ['test', '--project=site', ...args]);
  },
  'test:install'(args) {
    if (!args.includes('--no-build')) buildForTests();
    run('playwright', ['test', '--project=install']);
  },
  'test:tour'(args) {
    if (!args.includes('--no-build')) buildForTests();
    run('node', ['test/tour/run.ts', ...args.filter((each) => each !== '--no-build')]);
  },
  test() {
    buildForTests();
    run('vitest', ['run']);
    run('playwright', ['test', '--project=site']);
  },
  bench(args) {
    build({ BASE_PATH: '/' });
    run('node', ['test/bench/run.ts', ...args]);
  },
};

const [name = '', ...args] = process.argv.slice(2);
const task = tasks[name];
if (!task) {
  console.error(`There is no task called "${name}". The tasks are: ${Object.keys(tasks).join(', ')}.`);
  process.exit(1);
}
try {
  await task(args);
} catch (error) {
  const isMisuse = error instanceof Refusal || /^ERR_PARSE_ARGS/.test(Object(error).code);
  if (!isMisuse) throw error;
  console.error((error as Error).message);
  process.exit(1);
}
