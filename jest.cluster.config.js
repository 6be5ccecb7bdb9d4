// These scenario files are run by shared-shop.cluster.spec.ts.
const SHARING_A_SHOP = [
  'access',
  'bad-input',
  'consent',
  'http',
  'playbook',
  'remedies',
  'shop-actions',
  'gateway',
];

// `npm test` runs these in the embedded shape. With TEST_CLUSTER=core they are not repeated on five processes.
const SLOW_REPEATS = [
  'desk',
  'incidents',
  'large-records',
  'long-answers',
  'mcp',
  'model',
  'refund-life',
  'rulebook',
  'staff',
];
const LEFT_OUT = [...SHARING_A_SHOP, ...(process.env.TEST_CLUSTER === 'core' ? SLOW_REPEATS : [])];

// The tests that need real Kafka and PostgreSQL, and the end-to-end scenarios in the cluster shape.
module.exports = {
  ...require('./jest.config'),
  testMatch: ['**/*.cluster.spec.ts', '<rootDir>/apps/e2e/src/scenarios/**/*.spec.ts'],
  testPathIgnorePatterns: LEFT_OUT.map((name) => `/scenarios/${name}\\.spec`),
  globalSetup: '<rootDir>/tools/cluster/src/jest-setup.ts',
  globalTeardown: '<rootDir>/tools/cluster/src/jest-teardown.ts',
  globals: { SHAPE: 'cluster', SHARING_A_SHOP },
  testTimeout: 180_000,
};
