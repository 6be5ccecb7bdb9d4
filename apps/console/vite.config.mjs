// eslint-disable-next-line @nx/enforce-module-boundaries -- Vite loads its config without the workspace's aliases.
import { forBrowsers } from '../../tools/vite-for-browsers.mjs';

export default forBrowsers({
  base: '/console/',
  build: {
    outDir: '../../dist/console',
    // The Content-Security-Policy allows files from this origin, and nothing inline.
    assetsInlineLimit: 0,
  },
  server: { proxy: { '/v1': 'http://127.0.0.1:3000', '/widget': 'http://127.0.0.1:3000' } },
});
