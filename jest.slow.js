// These folders' suites start the built command or a browser for each test, or play long stories. `npm run test:cluster` runs them.
module.exports = [
  'apps/cli/src',
  ...['audit', 'console', 'embedded', 'history'].map((name) => `apps/e2e/src/${name}`),
];
