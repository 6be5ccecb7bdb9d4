import nx from '@nx/eslint-plugin';
import reactHooks from 'eslint-plugin-react-hooks';
import tseslint from 'typescript-eslint';

const SERVICES = ['customer', 'orders', 'policy', 'payments', 'agent'];
const SHARED = ['layer:contracts', 'layer:event-store', 'layer:messaging', 'layer:platform', 'layer:testing'];
const TESTS = ['**/*.{spec,suite}.ts', 'apps/e2e/**', 'libs/testing/**'];
const EDGE_ROLES =
  '{controller,filter,consumer,worker,reporter,module,store,client,gateway,config,spec,suite}';

const mayImport = (sourceTag, tags) => ({ sourceTag, onlyDependOnLibsWithTags: [sourceTag, ...tags] });

export default tseslint.config(
  { ignores: ['**/dist', '**/node_modules', 'coverage', '.nx', '.redress'] },
  {
    files: ['**/*.{ts,tsx,js,mjs}'],
    extends: [tseslint.configs.strict],
    plugins: { '@nx': nx },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/no-extraneous-class': 'off', // Nest modules are empty classes
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true, argsIgnorePattern: '^_' }],
      '@nx/enforce-module-boundaries': [
        'error',
        {
          depConstraints: [
            mayImport('layer:contracts', []),
            mayImport('layer:event-store', ['layer:contracts', 'layer:testing']),
            mayImport('layer:messaging', ['layer:contracts', 'layer:event-store', 'layer:testing']),
            mayImport('layer:platform', SHARED),
            mayImport('layer:testing', ['layer:contracts']),
            ...SERVICES.map((name) => mayImport(`service:${name}`, SHARED)),
            // The audit may import no service, so it shares no decision with what it checks.
            mayImport('layer:audit', ['layer:contracts', 'layer:event-store', 'layer:testing']),
            mayImport('layer:diagnosis', ['layer:contracts', 'layer:testing']),
            mayImport('layer:console', [
              'layer:contracts',
              'service:customer',
              'service:payments',
              'service:policy',
            ]),
            mayImport('layer:host', ['*']),
          ],
        },
      ],
    },
  },
  { files: ['**/*.js'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
  {
    files: ['**/*.{ts,tsx}'],
    ignores: TESTS,
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { project: './tsconfig.json', tsconfigRootDir: import.meta.dirname } },
    rules: {
      '@typescript-eslint/consistent-type-assertions': ['error', { assertionStyle: 'never' }],
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/no-extraneous-class': 'off',
      // Contract classes only describe data, so a plain object is as good as an instance.
      '@typescript-eslint/no-misused-spread': 'off',
      '@typescript-eslint/no-unsafe-class-instance-assignment': 'off',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true, argsIgnorePattern: '^_' }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
    },
  },
  {
    files: ['apps/console/src/**/*.{ts,tsx}'],
    ignores: TESTS,
    plugins: { 'react-hooks': reactHooks },
    languageOptions: { parserOptions: { project: './apps/console/tsconfig.json' } },
    rules: {
      'react-hooks/rules-of-hooks': 'error',
      'react-hooks/exhaustive-deps': 'error',
      'no-restricted-imports': [
        'error',
        {
          patterns: [
            {
              regex: '^(node:|@redress/)',
              allowTypeImports: true,
              message: 'The console uses only the HTTP API. Import types, and no code.',
            },
          ],
        },
      ],
      'no-restricted-syntax': [
        'error',
        {
          selector: 'Identifier[name=/^(inner|outer)HTML$/], JSXIdentifier[name=dangerouslySetInnerHTML]',
          message: "Users' text stays text.",
        },
      ],
    },
  },
  {
    // In a service, a file without a role suffix is domain code: no framework and no I/O.
    files: [`libs/{${SERVICES}}/src/*/**/*.ts`],
    ignores: [`**/*.${EDGE_ROLES}.ts`],
    rules: {
      'no-restricted-imports': [
        'error',
        {
          patterns: [
            {
              regex:
                '^(node:|@nestjs/|@redress/(?!contracts)|(kysely|openai|stripe)$)|\\.(store|client|gateway|worker)$',
              message: 'Domain code is pure. Move this to a file with a role suffix.',
            },
          ],
        },
      ],
    },
  },
);
