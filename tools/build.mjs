// Bundles one app or tool with the workspace code that it uses: `node tools/build.mjs orders`.
import { existsSync } from 'node:fs';
import { transformFile } from '@swc/core';
import { build } from 'esbuild';

const [app] = process.argv.slice(2);

// The OpenAPI document names a schema after its class, which a bundle may rename. esbuild's own `keepNames`
// also renames every closure each time that it is made, which slows the services.
const withClassNames = (code) =>
  code.replace(/\bclass (\w+)(?: extends [\w.]+)? \{$/gm, "$& static name = '$1';");

// esbuild drops the decorator metadata that Nest injects by, so swc compiles the TypeScript first.
const swc = {
  name: 'swc',
  setup(bundler) {
    bundler.onLoad({ filter: /\.ts$/ }, async ({ path }) => ({
      contents: withClassNames((await transformFile(path, { sourceMaps: 'inline' })).code),
    }));
  },
};

await build({
  entryPoints: [`${existsSync(`tools/${app}`) ? 'tools' : 'apps'}/${app}/src/main.ts`],
  outfile: `dist/${app}/main.js`,
  tsconfig: 'tsconfig.base.json',
  platform: 'node',
  target: 'node20',
  bundle: true,
  packages: 'external',
  sourcemap: true,
  plugins: [swc],
  logLevel: 'warning',
});
