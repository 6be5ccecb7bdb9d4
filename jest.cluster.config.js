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

// TEST_CLUSTER=core leaves these out to save time. Each comment names what still covers a part of their ground.
const BEYOND_THE_CORE = [
  // `npm test` runs every scenario in the embedded shape, and shared-shop runs eight on five processes.
  '/scenarios/',
  // outages kills replicas too.
  '/replicas.cluster.spec',
  // scenarios/model has a model that names amounts and others' orders.
  '/hostile-model.spec',
  // Every cluster suite starts the same local cluster.
  '/tools/cluster/src/main.cluster.spec',
];
const LEFT_OUT = process.env.TEST_CLUSTER === 'core' ? BEYOND_THE_CORE : [];

const slow = {
  ...common,
  displayName: 'slow',
  testMatch: SLOW.map((folder) => `<rootDir>/${folder}/**/*.spec.ts`),
  testPathIgnorePatterns: ['\\.cluster\\.spec\\.ts$', ...LEFT_OUT],
};

// The tests that need real Kafka and PostgreSQL, and the end-to-end scenarios in the cluster shape.
const cluster = {
  ...common,
  displayName: 'cluster',
  testMatch: ['**/*.cluster.spec.ts', '<rootDir>/apps/e2e/src/scenarios/**/*.spec.ts'],
  testPathIgnorePatterns: [...SHARING_A_SHOP.map((name) => `/scenarios/${name}\\.spec`), ...LEFT_OUT],
  globalSetup: '<rootDir>/tools/cluster/src/jest-setup.ts',
  globalTeardown: '<rootDir>/tools/cluster/src/jest-teardown.ts',
  globals: { SHAPE: 'cluster', SHARING_A_SHOP },
};

module.exports = { projects: [slow, cluster], testSequencer, maxWorkers, testTimeout: 180_000 };
