const { testSequencer, maxWorkers, testTimeout: _, ...common } = require('./jest.config');
const SLOW = require('./jest.slow');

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

const slow = {
  ...common,
  displayName: 'slow',
  testMatch: SLOW.map((folder) => `<rootDir>/${folder}/**/*.spec.ts`),
  testPathIgnorePatterns: ['\\.cluster\\.spec\\.ts$'],
};

// The tests that need real Kafka and PostgreSQL, and the end-to-end scenarios in the cluster shape.
const cluster = {
  ...common,
  displayName: 'cluster',
  testMatch: ['**/*.cluster.spec.ts', '<rootDir>/apps/e2e/src/scenarios/**/*.spec.ts'],
  testPathIgnorePatterns: LEFT_OUT.map((name) => `/scenarios/${name}\\.spec`),
  globalSetup: '<rootDir>/tools/cluster/src/jest-setup.ts',
  globalTeardown: '<rootDir>/tools/cluster/src/jest-teardown.ts',
  globals: { SHAPE: 'cluster', SHARING_A_SHOP },
};

module.exports = { projects: [slow, cluster], testSequencer, maxWorkers, testTimeout: 180_000 };
