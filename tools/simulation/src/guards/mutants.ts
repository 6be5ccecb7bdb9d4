import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { transform } from '@swc/core';
import { type Plugin, build } from 'esbuild';
import { GUARDS, type Edit, type Guard } from './guards';

/** The compiled code by source text, since the builds differ in a file or two. */
const compiled = new Map<string, string>();

/** Builds the simulation without each guard in turn, and answers whether some seed caught every one. */
export async function removeEachGuard(seed: number, runs: number): Promise<boolean> {
  // Inside the workspace, so that a build finds its packages.
  const folder = mkdtempSync(join('dist', 'mutant-'));
  const outfile = join(folder, 'main.js');
  let allCaught = true;
  try {
    for (const guard of GUARDS) {
      await buildWithout(guard, outfile);
      const args = [
        outfile,
        '--seed',
        String(Math.max(seed, guard.fromSeed ?? seed)),
        '--runs',
        String(runs),
        '--bail',
      ];
      const { stdout, stderr, status } = spawnSync(process.execPath, args, { encoding: 'utf8' });
      const [caught] = /^Seed \d+ breaks: .*\n.*/m.exec(stdout) ?? [];
      if (caught === undefined && status !== 0)
        throw new Error(`Without ${guard.name}, it fails to run: ${stderr}`);
      console.log(`Without ${guard.name}: ${caught ?? `NOT CAUGHT by ${runs} seeds`}`);
      allCaught &&= caught !== undefined;
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
  return allCaught;
}

function edited({ file, text, becomes }: Edit): string {
  const parts = readFileSync(file, 'utf8').split(text);
  if (parts.length !== 2) throw new Error(`${file} must hold "${text}" once, not ${parts.length - 1} times.`);
  return parts.join(becomes);
}

async function buildWithout({ edits }: Guard, outfile: string): Promise<void> {
  const sources = new Map(edits.map((edit) => [resolve(edit.file), edited(edit)]));
  const mutation: Plugin = {
    name: 'mutation',
    setup(bundler) {
      bundler.onLoad({ filter: /\.ts$/ }, async ({ path }) => ({
        contents: await compile(path, sources.get(path) ?? readFileSync(path, 'utf8')),
      }));
    },
  };
  await build({
    entryPoints: ['tools/simulation/src/main.ts'],
    outfile,
    tsconfig: 'tsconfig.base.json',
    platform: 'node',
    bundle: true,
    packages: 'external',
    plugins: [mutation],
  });
}

async function compile(filename: string, source: string): Promise<string> {
  const code = compiled.get(source) ?? (await transform(source, { filename })).code;
  compiled.set(source, code);
  return code;
}
