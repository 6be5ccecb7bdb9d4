const { paths } = require('./tsconfig.base.json').compilerOptions;
const SLOW = require('./jest.slow');

module.exports = {
  roots: ['<rootDir>/apps', '<rootDir>/libs', '<rootDir>/tools'],
  testMatch: ['**/*.spec.ts'],
  // These need real servers, or are slow: see jest.cluster.config.js.
  testPathIgnorePatterns: ['\\.cluster\\.spec\\.ts$', ...SLOW.map((folder) => `<rootDir>/${folder}/`)],
  transform: { '\\.[jt]s$': '@swc/jest' },
  // These ship only as ES modules.
  transformIgnorePatterns: [
    '/node_modules/(?!(jose|p-limit|yocto-queue|stemmer|email-reply-parser|franc-min|trigram-utils|n-gram|collapse-white-space)/)',
  ],
  moduleNameMapper: {
    ...Object.fromEntries(Object.entries(paths).map(([name, [path]]) => [`^${name}$`, `<rootDir>/${path}`])),
    // TypeScript wants a dynamic import to name the compiled file.
    '^(\\./.*)\\.js$': ['$1.js', '$1.ts'],
  },
  testSequencer: '<rootDir>/tools/slowest-first.js',
  maxWorkers: 2,
  testTimeout: 60_000,
};
