import { spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';

/** The oldest Node that Astro accepts. */
const NEEDED = '22.23.4';
const INSTALLERS = ['micromamba', 'mamba', 'conda'];

export class NoUsableNode extends Error {}

/**
 * @param {string} version such as "v24.1.0"
 * @returns {boolean}
 */
export function isNewEnough(version) {
  const number = version.trim().replace(/^v/, '');
  // Node 23 is past its end of life and cannot run TypeScript the way that 22 and 24 do.
  return (
    /^\d/.test(number) &&
    !number.startsWith('23.') &&
    number.localeCompare(NEEDED, 'en', { numeric: true }) >= 0
  );
}

/**
 * @param {string} program
 * @returns {string} empty when the program cannot be run
 */
function versionOf(program) {
  return spawnSync(program, ['--version'], { encoding: 'utf8' }).stdout ?? '';
}

/**
 * The running Node if it will do, and otherwise conda-forge's, kept in `folder`.
 * @param {string} folder
 * @returns {string} the path of the executable
 */
export function findNode(folder) {
  if (isNewEnough(process.version)) return process.execPath;

  const local = process.platform === 'win32' ? join(folder, 'node.exe') : join(folder, 'bin', 'node');
  if (isNewEnough(versionOf(local))) return local;

  const problem = `Building the course needs Node 24, or Node 22 from ${NEEDED} on. This is Node ${process.versions.node}.`;
  const advice = 'Install Node 24 from https://nodejs.org/ and run the command again.';
  const installer = INSTALLERS.find((program) => versionOf(program) !== '');
  if (!installer) {
    throw new NoUsableNode(
      `${problem}\n${advice}\nOr install micromamba, mamba or conda, and the command will fetch a Node of its own.`,
    );
  }

  console.error(
    `${problem}\nPutting conda-forge's Node 24 in ${folder} with ${installer}; your own Node is untouched.`,
  );
  rmSync(folder, { recursive: true, force: true });
  const channel = ['--override-channels', '--channel', 'conda-forge'];
  spawnSync(installer, ['create', '--yes', '--quiet', '--prefix', folder, ...channel, 'nodejs=24'], {
    stdio: ['ignore', 2, 2],
  });
  if (!isNewEnough(versionOf(local)))
    throw new NoUsableNode(`${installer} could not install Node 24.\n${advice}`);
  return local;
}
