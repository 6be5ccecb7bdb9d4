const { paths } = require('./tsconfig.base.json').compilerOptions;

module.exports = {
  roots: ['<rootDir>/apps', '<rootDir>/libs'],
  testMatch: ['**/*.spec.ts'],
  transform: { '\\.[jt]s$': '@swc/jest' },
  // These ship only as ES modules.
  transformIgnorePatterns: ['/node_modules/(?!(jose|stemmer)/)'],
  moduleNameMapper: Object.fromEntries(
    Object.entries(paths).map(([name, [path]]) => [`^${name}$`, `<rootDir>/${path}`]),
  ),
  maxWorkers: 2,
  testTimeout: 60_000,
};
