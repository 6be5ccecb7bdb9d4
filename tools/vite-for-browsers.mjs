// What the builds of the console, the widget and the SDK share.
import { isBuiltin } from 'node:module';
import { mergeConfig } from 'vite';

/** Vite would put an empty module in place of one of Node's, and the page would fail only in the browser. */
const browserOnly = {
  name: 'browser-only',
  enforce: 'pre',
  resolveId(source, importer) {
    if (isBuiltin(source) || source.startsWith('@nestjs/'))
      this.error(`${importer} imports ${source}, which a browser cannot load.`);
  },
};

const SHARED = {
  logLevel: 'warn',
  plugins: [browserOnly],
  resolve: {
    tsconfigPaths: true,
    // The decorators come from the package's ES modules, and so must the storage that they write to.
    alias: { 'class-transformer/cjs/storage.js': 'class-transformer/esm5/storage.js' },
  },
  build: {
    emptyOutDir: true,
    license: { fileName: 'licences.md' },
    rolldownOptions: {
      checks: { moduleLevelDirective: false, pluginTimings: false },
      // A decorator counts as a side effect, which would keep every class of the API and its validators.
      treeshake: {
        moduleSideEffects: [{ test: /[\\/]libs[\\/](api|contracts|sdk)[\\/]/, sideEffects: false }],
      },
    },
  },
};

export const forBrowsers = (config) => mergeConfig(SHARED, config);
