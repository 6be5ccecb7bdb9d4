// Bundles one app with the workspace code that it uses: `node tools/build.mjs orders`.
import { transformFile } from '@swc/core';
import { build } from 'esbuild';

const [app] = process.argv.slice(2);

// esbuild drops the decorator metadata that Nest injects by, so swc compiles the TypeScript first.
const swc = {
  name: 'swc',
  setup(bundler) {
    bundler.onLoad({ filter: /\.ts$/ }, async ({ path }) => ({
      contents: (await transformFile(path, { sourceMaps: 'inline' })).code,
    }));
  },
};

await build({
  entryPoints: [`apps/${app}/src/main.ts`],
  outfile: `dist/${app}/main.js`,
  tsconfig: 'tsconfig.base.json',
  platform: 'node',
  target: 'node20',
  bundle: true,
  packages: 'external',
  keepNames: true,
  sourcemap: true,
  plugins: [swc],
  logLevel: 'warning',
});
