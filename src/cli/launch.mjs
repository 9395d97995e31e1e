// Stands in front of every npm script. It has no dependencies and runs on Node 20, so that it can
// fetch the newer Node and the packages that the real tasks need.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { findNode, NoUsableNode } from './find-node.mjs';

const root = fileURLToPath(new URL('../..', import.meta.url));
const INSTALLING = 'TOOLS_AND_EVIDENCE_INSTALLING';

/**
 * @param {string} path
 * @returns {Record<string, { version?: string, optional?: boolean }>}
 */
function packagesIn(path) {
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')).packages : {};
}

/** @returns {boolean} */
function installMatchesLockfile() {
  const installed = packagesIn(join(root, 'node_modules', '.package-lock.json'));
  return Object.entries(packagesIn(join(root, 'package-lock.json'))).every(
    ([path, { version, optional }]) => path === '' || optional || installed[path]?.version === version,
  );
}

/**
 * @param {string} task
 * @param {string[]} rest
 * @returns {number} the exit code
 */
function launch(task, rest) {
  // `npm ci` runs `prepare`, which would otherwise come back here for ever.
  if (task === 'prepare' && process.env[INSTALLING]) return 0;
  // For a git URL npm runs `prepare` twice: as it installs the build tools, and again as it packs. Once will do.
  if (task === 'prepare' && process.env._PACOTE_NO_PREPARE_ && !process.env.npm_package_resolved) return 0;
  if (task === 'prepare' && !installMatchesLockfile()) {
    console.log('The build tools are not installed, so nothing was built. `npm run build` does both.');
    return 0;
  }

  const node = findNode(join(root, '.cache', 'node'));
  const path = [dirname(node), join(root, 'node_modules', '.bin'), process.env.PATH].join(delimiter);
  const env = { ...process.env, PATH: path, ASTRO_TELEMETRY_DISABLED: '1' };

  if (!installMatchesLockfile()) {
    console.log('Installing packages with `npm ci`…');
    const { status } = spawnSync('npm ci --include=dev --no-audit --no-fund', {
      cwd: root,
      env: { ...env, [INSTALLING]: '1' },
      shell: true,
      stdio: 'inherit',
    });
    if (status !== 0) return status ?? 1;
  }
  const tasks = join(root, 'src', 'cli', 'tasks.ts');
  return spawnSync(node, [tasks, task, ...rest], { cwd: root, env, stdio: 'inherit' }).status ?? 1;
}

try {
  const [task = '', ...rest] = process.argv.slice(2);
  process.exitCode = launch(task, rest);
} catch (error) {
  if (!(error instanceof NoUsableNode)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
