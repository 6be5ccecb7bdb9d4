import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** A path in the clone, whether this code runs from its source or from a bundle in dist/. */
export function inWorkspace(...path: string[]): string {
  for (let folder = __dirname; folder !== dirname(folder); folder = dirname(folder)) {
    if (existsSync(join(folder, 'nx.json'))) return join(folder, ...path);
  }
  throw new Error('The local cluster runs only from a clone of Redress.');
}
