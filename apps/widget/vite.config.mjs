// eslint-disable-next-line @nx/enforce-module-boundaries -- Vite loads its config without the workspace's aliases.
import { forBrowsers } from '../../tools/vite-for-browsers.mjs';

export default forBrowsers({
  build: {
    outDir: '../../dist/widget',
    lib: { entry: 'src/main.tsx', name: 'Redress', formats: ['iife'], fileName: () => 'redress.js' },
  },
});
