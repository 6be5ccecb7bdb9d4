import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Settings } from '@redress/platform';
import { ModelStandIn, callsTool, failsWith, says, serveOnLoopback } from '@redress/testing';
import { VARIABLES, checkConfiguration } from './configuration';
import { checkGateway } from './gateway';
import { checkModel } from './model';

let model;
beforeAll(async () => (model = await ModelStandIn.start()));
afterAll(() => model.close());

const withModel = (more = {}) => ({
  REDRESS_MODEL: 'm',
  OPENAI_API_KEY: 'k',
  OPENAI_BASE_URL: model.url,
  ...more,
});
const checksPolicy = callsTool('check_refund_policy', {
  reason: 'DEFECTIVE',
  orderId: '1001',
  words: 'arrived broken',
});
const containing = (text) => expect.stringContaining(text);

describe('the check of the configuration', () => {
  it('warns of a misspelt variable, and of one that has no effect', async () =>
    expect(await checkConfiguration({ REDRESS_MODLE: 'm', STRIPE_API_KEY: 'sk' })).toMatchObject([
      { status: 'warning', advice: 'Set REDRESS_GATEWAY too.' },
      { status: 'warning', advice: 'Did you mean REDRESS_MODEL?' },
    ]));

  it('refuses a password in a URL, and does not show it', async () =>
    expect(await checkConfiguration(withModel({ OPENAI_BASE_URL: 'http://u:secret@127.0.0.1/v1' }))).toEqual([
      { status: 'failed', detail: 'OPENAI_BASE_URL must hold no name or password.' },
    ]));

  it('knows every variable that the manual lists', () => {
    const listed = readFileSync(join(__dirname, '../../../docs/reference/configuration.md'), 'utf8').match(
      /REDRESS_[A-Z_]+/g,
    );
    expect(VARIABLES).toEqual(expect.arrayContaining(listed));
  });
});

it('fails a key that may only read, with a request that names no payment', async () => {
  const posted = [];
  const readOnly = await serveOnLoopback(async ({ method, body }) => {
    if (method === 'GET') return { status: 200, body: { data: [] } };
    posted.push(body);
    return { status: 403, body: { error: { type: 'invalid_request_error', message: 'No permission' } } };
  });
  const settings = new Settings({
    REDRESS_GATEWAY: 'stripe',
    STRIPE_API_KEY: 'rk_live_1',
    STRIPE_API_URL: readOnly.url,
  });
  const findings = await checkGateway(settings, { data: 'no-such-folder' }).finally(readOnly.close);
  expect([findings, posted]).toMatchObject([
    [{ status: 'failed', detail: containing('write refunds') }],
    [''],
  ]);
});

it.each([
  ['refuses the key', [failsWith(401)], 'failed', 'Step 1', 'OPENAI_API_KEY'],
  [
    'refuses the key as Gemini does',
    [failsWith(400, 'API key not valid')],
    'failed',
    'Step 1',
    'OPENAI_API_KEY',
  ],
  ['does not exist', [failsWith(404)], 'failed', 'Step 1', 'REDRESS_MODEL,'],
  [
    'refuses an option',
    [failsWith(400, "Unsupported: 'max_tokens'")],
    'failed',
    'Unsupported',
    'max_completion_tokens',
  ],
  [
    'fails only at the second step',
    [checksPolicy, failsWith(400, 'Bad order')],
    'failed',
    'Step 2',
    'another model',
  ],
  ['calls no tool', [says('Sorry to hear that')], 'failed', 'called no tool', 'tool_choice'],
  [
    'calls other tools',
    [callsTool('finish'), callsTool('finish')],
    'warning',
    'finish, then finish',
    'redress eval',
  ],
])('says what to change for a model that %s', async (_, moves, status, detail, advice) => {
  model.script(...moves);
  const settings = new Settings(withModel({ REDRESS_MODEL_OPTIONS: '{"max_tokens":400}' }));
  expect(await checkModel(settings)).toEqual([
    { status, detail: containing(detail), advice: containing(advice) },
  ]);
});
