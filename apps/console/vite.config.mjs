import { defineConfig } from 'vite';

export default defineConfig({
  base: '/console/',
  logLevel: 'warn',
  build: {
    outDir: '../../dist/console',
    emptyOutDir: true,
    // The Content-Security-Policy allows files from this origin, and nothing inline.
    assetsInlineLimit: 0,
    license: { fileName: 'licences.md' },
    rolldownOptions: { checks: { moduleLevelDirective: false, pluginTimings: false } },
  },
  server: { proxy: { '/v1': 'http://127.0.0.1:3000' } },
});
