import nx from '@nx/eslint-plugin';
import { createNodeResolver, importX } from 'eslint-plugin-import-x';
import reactHooks from 'eslint-plugin-react-hooks';
import tseslint from 'typescript-eslint';

const SERVICES = ['customer', 'orders', 'policy', 'payments', 'agent'];
const layers = (...names) => names.map((name) => `layer:${name}`);
const SHARED = layers('contracts', 'api', 'event-store', 'messaging', 'platform', 'testing');
const SERVICE_TAGS = SERVICES.map((name) => `service:${name}`);
/** For what spans the services. */
const ABOVE_SERVICES = [...SHARED, ...SERVICE_TAGS, 'layer:terminal'];
const WRITES =
  /^(append|decide|proceed|proceedInParts|publish|seal|erase|rebuild|insertInto|updateTable|deleteFrom)$/;
const TESTS = ['**/*.{spec,suite}.ts', 'apps/e2e/**', 'libs/testing/**'];
const EDGE_ROLES =
  '{controller,filter,consumer,server,worker,service,guard,reporter,module,factory,store,client,gateway,mapper,migrations,config,spec,suite}';

/** What a browser cannot load. The console's build refuses the same, however indirectly it is imported. */
const SERVER_ONLY = {
  regex: '^(node:|@nestjs/|@redress/contracts$|\\.+/ids$)',
  allowTypeImports: true,
  message: 'A browser loads this file. The contracts that it can load are in @redress/contracts/browser.',
};

const mayImport = (sourceTag, tags) => ({ sourceTag, onlyDependOnLibsWithTags: [sourceTag, ...tags] });

export default tseslint.config(
  { ignores: ['**/dist', '**/node_modules', 'coverage', '.nx', '.redress'] },
  {
    files: ['**/*.{ts,tsx,js,mjs}'],
    extends: [tseslint.configs.strict],
    plugins: { '@nx': nx, 'import-x': importX },
    // Nx finds circles between projects, so this follows only the imports within one.
    settings: {
      'import-x/extensions': ['.ts', '.tsx'],
      'import-x/resolver-next': [
        createNodeResolver({ extensions: ['.ts', '.tsx'], extensionAlias: { '.js': ['.ts'] } }),
      ],
    },
    rules: {
      eqeqeq: 'error',
      'import-x/no-cycle': ['error', { ignoreExternal: true }],
      '@typescript-eslint/no-extraneous-class': 'off', // Nest modules are empty classes
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true, argsIgnorePattern: '^_' }],
      '@nx/enforce-module-boundaries': [
        'error',
        {
          // A command loads its library when it runs, and the files that it loads then may import it plainly.
          checkDynamicDependenciesExceptions: ['@redress/*'],
          depConstraints: [
            mayImport('layer:contracts', []),
            mayImport('layer:api', ['layer:contracts']),
            mayImport('layer:event-store', ['layer:contracts', 'layer:testing']),
            mayImport('layer:messaging', ['layer:contracts', 'layer:event-store', 'layer:testing']),
            mayImport('layer:platform', SHARED),
            mayImport('layer:testing', ['layer:contracts']),
            mayImport('layer:shopify', SHARED),
            mayImport('layer:shop-records', SHARED),
            ...SERVICE_TAGS.map((tag) =>
              mayImport(tag, tag === 'service:payments' ? [...SHARED, 'layer:shopify'] : SHARED),
            ),
            // A tag covers a whole library, so a rule below narrows the audit to each service's events.
            mayImport('layer:audit', [...layers('contracts', 'event-store', 'testing'), ...SERVICE_TAGS]),
            mayImport('layer:diagnosis', layers('contracts', 'api', 'testing')),
            mayImport('layer:terminal', []),
            mayImport('layer:sdk', layers('contracts', 'api')),
            mayImport('layer:history', [...ABOVE_SERVICES, 'layer:diagnosis']),
            mayImport('layer:operations', [...ABOVE_SERVICES, ...layers('audit', 'diagnosis', 'history')]),
            // Connectors are a client of the public contract, so they import no service.
            mayImport('layer:connectors', [...SHARED, ...layers('sdk', 'shop-records', 'shopify')]),
            mayImport('layer:embedded', [...ABOVE_SERVICES, ...layers('connectors', 'operations')]),
            mayImport('layer:doctor', [...ABOVE_SERVICES, ...layers('connectors', 'embedded', 'shopify')]),
            mayImport('layer:importing', [
              ...ABOVE_SERVICES,
              ...layers('embedded', 'sdk', 'shop-records', 'shopify'),
            ]),
            mayImport('layer:evaluation', [...ABOVE_SERVICES, ...layers('embedded', 'history', 'sdk')]),
            mayImport('layer:sample-shop', [
              ...ABOVE_SERVICES,
              ...layers('embedded', 'history', 'operations', 'sdk'),
            ]),
            mayImport('layer:browser', layers('contracts', 'api', 'sdk')),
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
    files: ['apps/{console,widget}/src/**/*.{ts,tsx}'],
    ignores: TESTS,
    plugins: { 'react-hooks': reactHooks },
    languageOptions: { parserOptions: { project: './apps/{console,widget}/tsconfig.json' } },
    rules: {
      'react-hooks/rules-of-hooks': 'error',
      'react-hooks/exhaustive-deps': 'error',
      'no-restricted-imports': ['error', { patterns: [SERVER_ONLY] }],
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
    files: ['libs/{api,sdk,contracts}/src/**/*.ts'],
    ignores: [...TESTS, 'libs/contracts/src/{index,ids}.ts'],
    rules: { 'no-restricted-imports': ['error', { patterns: [SERVER_ONLY] }] },
  },
  {
    // Operations can read every service's log and keys, so it may change none of them.
    files: ['{apps,libs}/operations/**/*.ts', 'libs/history/**/*.ts'],
    ignores: TESTS,
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: `MemberExpression[property.name=${WRITES}]`,
          message: 'Operations only reads. A change goes through the service that owns the stream.',
        },
      ],
      'no-restricted-imports': [
        'error',
        {
          patterns: [
            {
              regex: `^@redress/(${SERVICES.join('|')})$`,
              // A service's classes write; its folds and functions do not.
              allowImportNamePattern: '^(?!.*Service$)([a-z]|(SHOP|Backtest|ModelFailure|OpenAiChat)$)',
              allowTypeImports: true,
              message:
                "Operations only reads. Import a service's folds and views, not its stores or controllers.",
            },
            { regex: '^@redress/messaging$', message: 'Operations sends no messages.' },
          ],
        },
      ],
    },
  },
  {
    files: ['libs/audit/**/*.ts'],
    rules: {
      'no-restricted-imports': [
        'error',
        {
          patterns: [
            {
              regex: `^@redress/(${SERVICES.join('|')})(?!/events$)`,
              message:
                "The audit shares no decision with what it checks. It may import only a service's events.",
            },
          ],
        },
      ],
      'no-restricted-syntax': [
        'error',
        { selector: 'ImportExpression', message: "Lint can check only the audit's static imports." },
      ],
    },
  },
  {
    files: [`libs/{${SERVICES}}/src/events.ts`],
    rules: {
      'no-restricted-imports': [
        'error',
        {
          patterns: [
            {
              regex: '^(?!(@redress/contracts|class-validator)$)',
              message: 'The audit loads this file, so it may import only the contracts and their decorators.',
            },
          ],
        },
      ],
    },
  },
  {
    // In a service, a file without a role suffix is domain code: no framework and no I/O.
    files: [`libs/{${SERVICES},connectors}/src/*/**/*.ts`],
    ignores: [`**/*.${EDGE_ROLES}.ts`],
    rules: {
      'no-restricted-imports': [
        'error',
        {
          patterns: [
            {
              regex:
                '^(node:|@nestjs/|@redress/(?!contracts|api)|(kysely|openai|stripe)$)|\\.(store|client|gateway|worker|service|server|guard|factory|mapper|migrations)$',
              message: 'Domain code is pure. Move this to a file with a role suffix.',
            },
          ],
        },
      ],
    },
  },
);
