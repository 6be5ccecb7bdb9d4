import { connectors } from '@redress/connectors';
import { LOG_OWNERS } from '@redress/contracts';
import { services } from '@redress/embedded';
import {
  allowedOriginsIn,
  createLogger,
  listeningAddressIn,
  namespaceOf,
  RateLimit,
  Settings,
  TokenVerifier,
} from '@redress/platform';
import { closest, distance } from 'fastest-levenshtein';
import { attempt, ok, warning, type Finding } from './finding';

const PER_SERVICE = ['DATABASE_URL', 'EVENTS_URL'].flatMap((name) => [
  name,
  ...LOG_OWNERS.map((service) => `${name}_${service.toUpperCase()}`),
]);

export const VARIABLES = [
  ...PER_SERVICE,
  ...['HOST', 'PORT', 'NAMESPACE', 'LOG_LEVEL', 'READS_PER_MINUTE', 'WRITES_PER_MINUTE', 'TEMPLATES_FILE'],
  ...['JWKS_URL', 'JWT_AUDIENCE', 'JWT_ISSUER', 'JWT_SECRET', 'GATEWAY', 'SETTLEMENT_TIME'],
  ...['ISSUER', 'CLIENT_ID', 'CLIENT_SECRET', 'ROLES', 'ROLES_CLAIM', 'NAME_CLAIM', 'SCOPES'].map(
    (name) => `OIDC_${name}`,
  ),
  ...['PUBLIC_URL', 'API_URL', 'ALLOWED_ORIGINS', 'WEBHOOKS_ALLOW_PRIVATE', 'CACHE_DIR'],
  ...['SMTP_URL', 'IMAP_URL', 'MAIL_FROM', 'STAFF_EMAIL'],
  ...['MODEL', 'MODEL_API', 'MODEL_OPTIONS', 'MODEL_STRICT_TOOLS', 'MODEL_TIMEOUT_MS', 'REPLIES'],
  ...[
    'TURN_MS',
    'TURN_STEPS',
    'TURN_TOKENS',
    'MCP_ORIGINS',
    'MCP_WAIT_SECONDS',
    'DIRECTION_KEY',
    'KYNO_TOKEN',
    'KYNO_URL',
  ],
].map((name) => `REDRESS_${name}`);

/** Each of these does nothing without the other. */
const NEEDS = [
  ['STRIPE_API_KEY', 'REDRESS_GATEWAY'],
  ['SHOPIFY_CLIENT_ID', 'SHOPIFY_SHOP'],
  ['SHOPIFY_ACCESS_TOKEN', 'SHOPIFY_SHOP'],
  ['OPENAI_BASE_URL', 'REDRESS_MODEL'],
  ['REDRESS_REPLIES', 'REDRESS_MODEL'],
  ['REDRESS_KYNO_TOKEN', 'REDRESS_KYNO_URL'],
  ['REDRESS_STAFF_EMAIL', 'REDRESS_SMTP_URL'],
  ['REDRESS_OIDC_CLIENT_ID', 'REDRESS_OIDC_ISSUER'],
] as const;

/** Reads the variables as a starting server would, and reports each part's mistake, where a server stops at the first. */
export async function checkConfiguration(env: NodeJS.ProcessEnv): Promise<Finding[]> {
  const settings = new Settings(env);
  const readers = [
    ...[...services, connectors].map(
      ({ config = [] }) =>
        () =>
          config.map((Config) => new Config(settings)),
    ),
    () => createLogger(settings),
    () => listeningAddressIn(settings),
    () => allowedOriginsIn(settings),
    () => settings.endpoint('REDRESS_API_URL'),
    () => namespaceOf(settings),
    () => settings.url('OTEL_EXPORTER_OTLP_ENDPOINT'),
    () => new RateLimit(settings),
    // Without either variable, a verifier would write a new secret to the data folder.
    () =>
      (settings.optional('REDRESS_JWKS_URL') ?? settings.optional('REDRESS_JWT_SECRET')) &&
      new TokenVerifier(settings),
  ];
  const mistakes = await Promise.all(
    readers.map((read) =>
      attempt(() => {
        read();
        return [];
      }),
    ),
  );
  const idle = NEEDS.filter(([name, needed]) => settings.optional(name) && !settings.optional(needed));
  const findings = [
    ...mistakes.flat(),
    ...idle.map(([name, needed]) => warning(`${name} is set, and is not used.`, `Set ${needed} too.`)),
    ...Object.keys(env)
      .filter((name) => name.startsWith('REDRESS_') && !VARIABLES.includes(name))
      .map(unknownVariable),
  ];
  return findings.length > 0 ? findings : [ok('Every variable is valid.')];
}

function unknownVariable(name: string): Finding {
  const nearest = closest(name, VARIABLES);
  const advice =
    distance(name, nearest) <= 4 ? `Did you mean ${nearest}?` : 'See docs/reference/configuration.md.';
  return warning(`Redress reads no variable named ${name}.`, advice);
}
