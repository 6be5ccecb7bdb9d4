// These folders' suites start the built command or a browser for each test. `npm run test:cluster` runs them.
module.exports = ['apps/cli/src', 'apps/e2e/src/console', 'apps/e2e/src/embedded'];
