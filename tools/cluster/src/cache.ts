import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, rename, rm } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join } from 'node:path';

/** A folder in the user's cache, which `fill` fills on first use. */
export async function cachedFolder(
  name: string,
  what: string,
  fill: (folder: string) => Promise<unknown>,
): Promise<string> {
  const cache = join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'redress');
  const folder = join(cache, name);
  if (existsSync(folder)) return folder;

  console.error(`Fetching ${what} into ${folder}. This happens once.`);
  await mkdir(cache, { recursive: true });
  // The folder gets its name only when complete, so an interrupted fetch is never taken for a finished one.
  const partial = await mkdtemp(`${folder}-partial-`);
  try {
    await fill(partial);
    if (!existsSync(folder)) await rename(partial, folder);
  } finally {
    await rm(partial, { recursive: true, force: true });
  }
  return folder;
}
