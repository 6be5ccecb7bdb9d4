// Builds the package `@redress/sdk`, with no dependencies, and packs it: `npm run sdk`.
import { execFileSync } from 'node:child_process';
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { generateDtsBundle } from 'dts-bundle-generator';
import { build } from 'vite';
import { forBrowsers } from './vite-for-browsers.mjs';

const ENTRY = 'libs/sdk/src/package.ts';
const FOLDER = 'dist/sdk';

const { version, license, engines } = JSON.parse(readFileSync('package.json', 'utf8'));

await build(
  forBrowsers({
    configFile: false,
    build: {
      outDir: FOLDER,
      minify: false,
      lib: { entry: ENTRY, formats: ['es'], fileName: () => 'index.js' },
    },
  }),
);
const output = { noBanner: true, exportReferencedTypes: false };
const [types] = generateDtsBundle([{ filePath: ENTRY, output }], {
  preferredConfigPath: 'libs/sdk/tsconfig.package.json',
});
writeFileSync(`${FOLDER}/index.d.ts`, types);

const manifest = {
  name: '@redress/sdk',
  version,
  description: "Redress's typed client, a case follower, webhook verification and the types of its messages.",
  license,
  engines,
  type: 'module',
  exports: { '.': { types: './index.d.ts', default: './index.js' } },
  sideEffects: false,
};
writeFileSync(`${FOLDER}/package.json`, `${JSON.stringify(manifest, null, 2)}\n`);
copyFileSync('LICENSE', `${FOLDER}/LICENSE`);
execFileSync('npm', ['pack', '--silent', '--pack-destination', '..'], { cwd: FOLDER, stdio: 'ignore' });
console.log(`dist/redress-sdk-${version}.tgz`);
