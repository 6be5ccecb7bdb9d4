import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readFile, realpath, rm, symlink, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { SERVICES } from '@redress/contracts';
import { isObject } from 'class-validator';
import { cachedFolder } from './cache';
import { runProgram } from './program';
import { inWorkspace } from './workspace';

export interface Release {
  version: string;
  commit: string;
}

/** The release that today's services must work beside, and upgrade from. */
export const RELEASE: Release = { version: '0.1.0', commit: '671073b03e2cdcc14ee9b05abadb83f0a07ea4a0' };

/** Exact versions, by package name. */
type Dependencies = Record<string, unknown>;

function fieldOf(manifest: string, name: string): unknown {
  const fields: unknown = JSON.parse(manifest);
  return isObject<Record<string, unknown>>(fields) ? fields[name] : undefined;
}

async function dependenciesOf({ version, commit }: Release): Promise<Dependencies> {
  const remedy =
    `Redress ${version} is built from commit ${commit}, so this must be a Git clone that has it. ` +
    'In a shallow clone, run `git fetch --unshallow`.';
  const options = { cwd: inWorkspace(), remedy };
  const manifest = await runProgram('git', ['show', `${commit}:package.json`], options);
  const dependencies = fieldOf(manifest, 'dependencies');
  return isObject<Dependencies>(dependencies) ? dependencies : {};
}

async function installedVersion(name: string): Promise<unknown> {
  const manifest = inWorkspace('node_modules', name, 'package.json');
  if (!existsSync(manifest)) return undefined;
  return fieldOf(await readFile(manifest, 'utf8'), 'version');
}

/** The dependencies that the clone has dropped, or has in another version. */
export async function notInstalled(dependencies: Dependencies): Promise<Dependencies> {
  const lacking: Dependencies = {};
  for (const [name, version] of Object.entries(dependencies))
    if ((await installedVersion(name)) !== version) lacking[name] = version;
  return lacking;
}

/** Installs only these, as the lockfile in `source` pins them. A peer is left out, so that Nest is loaded once. */
async function install(dependencies: Dependencies, source: string): Promise<void> {
  if (Object.keys(dependencies).length === 0) return;
  await writeFile(join(source, 'package.json'), JSON.stringify({ private: true, dependencies }));
  const flags = ['--omit=peer', '--ignore-scripts', '--no-audit', '--no-fund'];
  await runProgram('npm', ['ci', '--prefix', source, ...flags], { cwd: source });
}

async function extract(commit: string, source: string): Promise<void> {
  const archive = `${source}.tar`;
  await runProgram('git', ['archive', '--output', archive, commit], { cwd: inWorkspace() });
  await mkdir(source);
  await runProgram('tar', ['-xf', archive, '-C', source]);
  await rm(archive);
}

/** The `dist` folder of a release's five services and its command, built once from the clone's history. */
export async function releasedBuild(release = RELEASE): Promise<string> {
  const lacking = await notInstalled(await dependenciesOf(release));
  const installed = await realpath(inWorkspace('node_modules'));
  const key = createHash('sha256').update(JSON.stringify([release.commit, installed, lacking]));
  const name = `release-${release.version}-${key.digest('hex').slice(0, 12)}`;

  const built = await cachedFolder(name, `Redress ${release.version}`, async (folder) => {
    const source = join(folder, 'source');
    await extract(release.commit, source);
    await install(lacking, source);
    // Node looks for a package in the release's own node_modules first, and then in this one above it.
    await symlink(installed, join(folder, 'node_modules'));
    for (const app of [...SERVICES, 'cli'])
      await runProgram(process.execPath, ['tools/build.mjs', app], { cwd: source });
  });
  return join(built, 'source', 'dist');
}
