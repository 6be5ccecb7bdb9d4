// The tests that need real Kafka and PostgreSQL, and the end-to-end scenarios in the cluster shape.
const onTheSharedShop = require('./apps/e2e/src/cluster/shared-shop.json');

module.exports = {
  ...require('./jest.config'),
  testMatch: ['**/*.cluster.spec.ts', '<rootDir>/apps/e2e/src/scenarios/**/*.spec.ts'],
  testPathIgnorePatterns: onTheSharedShop.map((name) => `/scenarios/${name}\\.spec`),
  globalSetup: '<rootDir>/tools/cluster/src/jest-setup.ts',
  globalTeardown: '<rootDir>/tools/cluster/src/jest-teardown.ts',
  globals: { SHAPE: 'cluster' },
  testTimeout: 180_000,
};
