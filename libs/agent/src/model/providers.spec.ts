// Each stand-in here plays one provider's quirk as its source describes it. None of them is the provider.
import { noDirection } from '@redress/contracts';
import { Settings } from '@redress/platform';
import { NOW, anOrder, serveOnLoopback } from '@redress/testing';
import { modelCalls, told } from '../sessions/session.suite';
import { OpenAiChat } from './chat.client';
import { messagesFor } from './messages';
import { ModelClient } from './model.client';
import { modelConfigIn } from './model.config';
import { probeModel } from './probe.service';
import { promptFor } from './prompt';

const CLAIM = { reason: 'DEFECTIVE', orderId: '1001', words: 'The desk lamp from order 1001 arrived broken' };
const STEPS = [
  { name: 'check_refund_policy', arguments: JSON.stringify(CLAIM) },
  { name: 'propose_refund', arguments: '{"quoteId":"quo_probe"}' },
];
const TOOLS = STEPS.map(({ name }) => name);

const servers = [];
afterEach(() => Promise.all(servers.splice(0).map((server) => server.close())));

/** Plays a refund's two steps against `answer`, which is told which step the request is for. */
async function play(answer, env = {}) {
  const requests = [];
  const server = await serveOnLoopback(async ({ url, body }) => {
    const request = { path: url.pathname, ...JSON.parse(body) };
    requests.push(request);
    return answer(request, STEPS[Number(body.includes('quo_probe'))], requests.length);
  });
  servers.push(server);
  const variables = {
    REDRESS_MODEL: 'm',
    OPENAI_API_KEY: 'sk-a-secret-of-some-length',
    OPENAI_BASE_URL: `${server.url}/v1`,
  };
  const config = modelConfigIn(new Settings({ ...variables, ...env }));
  const { plans, failure } = await probeModel(new ModelClient(config, new OpenAiChat(config)), NOW);
  return { plans, failure, requests, tools: plans.flatMap(({ calls }) => calls.map(({ tool }) => tool)) };
}

const completion = (message, finish_reason = 'stop') => ({
  status: 200,
  body: { choices: [{ finish_reason, message: { role: 'assistant', content: null, ...message } }] },
});
const calling = (step, ofCall = {}, ofMessage = {}) =>
  completion({
    tool_calls: [{ id: `id_${step.name}`, type: 'function', function: step, ...ofCall }],
    ...ofMessage,
  });
const refusing = (status, error, headers?) => ({ status, body: { error }, headers });
const stepIn = ({ messages }) => messages.find(({ tool_calls }) => tool_calls);

describe('what a provider needs sent back', () => {
  // ai.google.dev/gemini-api/docs/thought-signatures; continuedev/continue#8785
  it("is Gemini's thought signature, on its call", async () => {
    const extra_content = { google: { thought_signature: 'CpcBAb4+9v' } };
    const { tools, requests } = await play((_, step) => calling(step, { extra_content }));
    expect([tools, stepIn(requests[1]).tool_calls[0].extra_content]).toEqual([TOOLS, extra_content]);
  });

  it.each([
    // api-docs.deepseek.com/guides/thinking_mode; anomalyco/opencode#24722
    ['DeepSeek', { reasoning_content: 'The lamp is broken, so…' }],
    ['DeepSeek, when it did not think', { reasoning_content: '' }],
    // UKGovernmentBEIS/inspect_ai#4079
    ['OpenRouter', { reasoning_details: [{ type: 'reasoning.encrypted', data: 'e30', id: null }] }],
    // docs.litellm.ai/docs/reasoning_content
    ['LiteLLM', { thinking_blocks: [{ type: 'thinking', thinking: 'So…', signature: 'Eu' }] }],
  ])('is the reasoning of %s, and no other field of its answer', async (_, reasoning) => {
    const { requests } = await play((_, step) =>
      calling(step, { index: 0 }, { ...reasoning, annotations: [] }),
    );
    const tool_calls = [{ id: 'id_check_refund_policy', type: 'function', function: STEPS[0] }];
    expect(stepIn(requests[1])).toEqual({ role: 'assistant', content: null, tool_calls, ...reasoning });
  });

  // docs.litellm.ai/docs/providers/gemini, "Thought signatures"
  it("is a call's whole id, however long", async () => {
    const id = `call_1__thought__${'A'.repeat(900)}`;
    const { requests } = await play((_, step) => calling(step, { id }));
    expect([stepIn(requests[1]).tool_calls[0].id, requests[1].messages.at(-1).tool_call_id]).toEqual([
      id,
      id,
    ]);
  });

  // Factory-AI/factory#1091
  it('is a reasoning field on every assistant message, once DeepSeek has asked for it', async () => {
    const lacksIt = (message) => message.role === 'assistant' && message.reasoning_content === undefined;
    const refusal = refusing(400, {
      message: 'The `reasoning_content` in the thinking mode must be passed back',
    });
    const { tools, requests } = await play(({ messages }, step) =>
      messages.some(lacksIt) ? refusal : calling(step),
    );
    expect([tools, requests.length]).toEqual([TOOLS, 3]);
  });

  it('is not nested without end', async () => {
    const reasoning_details = JSON.parse('['.repeat(500) + ']'.repeat(500));
    const { failure } = await play((_, step) => calling(step, {}, { reasoning_details }));
    expect(failure.cause).toBe('model_answer_malformed');
  });

  it('is not kept past a stated size', async () => {
    const { failure } = await play((_, step) =>
      calling(step, {}, { reasoning_content: 'a'.repeat(200_001) }),
    );
    expect(failure.cause).toBe('model_reasoning_too_long');
  });
});

describe('an answer', () => {
  // Gemini 2.5's empty ids: vercel/ai#7834. Mistral's form of id: karthink/gptel#1203
  it.each(['', null, 'same'])('whose calls have the id %j gets ids that tell them apart', async (id) => {
    const other = { name: 'request_review', arguments: '{}' };
    const { plans } = await play((_, step) =>
      completion({ tool_calls: [step, other].map((call) => ({ id, function: call })) }),
    );
    const ids = plans.flatMap(({ calls }) => calls.map((call) => call.id)).filter((each) => each !== 'same');
    expect(new Set(ids).size).toBe(id === 'same' ? 2 : 4);
    for (const each of ids) expect(each).toMatch(/^[a-z\d]{9}$/);
  });

  // docs.mistral.ai/capabilities/reasoning
  it("may give its content as a list of parts, as Mistral's reasoning models do", async () => {
    const content = [
      { type: 'thinking', thinking: [{ type: 'text', text: 'Hm.' }] },
      { type: 'text', text: 'I will ask Policy.' },
    ];
    const { tools, plans } = await play((_, step) => calling(step, {}, { content }));
    expect([tools, plans[0].text]).toEqual([TOOLS, 'I will ask Policy.']);
  });

  // `ChatCompletionMessage.refusal` in the openai package
  it('may be a refusal', async () => {
    const { failure } = await play(() => completion({ refusal: 'I cannot help with that.' }));
    expect(failure.describe()).toBe('model_refused: I cannot help with that.');
  });

  it('that is cut short runs no call', async () => {
    const { plans } = await play((_, step) => completion(calling(step).body.choices[0].message, 'length'));
    expect(plans).toMatchObject([{ calls: [], isCutShort: true }]);
  });
});

// mistralai/mistral-vibe#578; datapizza-labs/datapizza-ai#98
it("puts no user's message straight after a tool's result, which Mistral refuses", () => {
  const { state } = told([anOrder()], 'hello')
    .after(modelCalls(['list_orders']))
    .after(() => [
      { type: 'DirectionChanged', data: { turn: 1, from: 1, to: 2, changes: 'Be brief.', note: '' } },
    ]);
  const roles = messagesFor(state, promptFor({ composes: false }), noDirection('k').direction).map(
    ({ role }) => role,
  );
  expect(roles).toEqual(['system', 'user', 'assistant', 'tool', 'assistant', 'user']);
});

describe('the Responses API', () => {
  const reasoning = { type: 'reasoning', id: 'rs_1', summary: [], encrypted_content: 'gAAAA' };
  const itemOf = (step, n = 1) => ({ type: 'function_call', id: `fc_${n}`, call_id: `call_${n}`, ...step });
  const response = (output, rest = {}) => ({
    status: 200,
    body: { status: 'completed', error: null, output, usage: { input_tokens: 9, output_tokens: 4 }, ...rest },
  });
  const onlyResponses = (refusal) => (request, step) =>
    request.path === '/v1/responses' ? response([reasoning, itemOf(step)]) : refusal;
  const TOOLS_WITH_REASONING = refusing(400, {
    message:
      "Function tools with reasoning_effort are not supported for gpt-5.6 in /v1/chat/completions. To use function tools, use /v1/responses or set reasoning_effort to 'none'.",
    param: 'reasoning_effort',
  });
  const RESPONSES = { REDRESS_MODEL_API: 'responses' };

  it.each([
    // BerriAI/litellm#34569
    ['GPT-5.6 refuses tools', TOOLS_WITH_REASONING],
    // pgadmin-org/pgadmin4#9795
    ['a model has no other', refusing(404, { message: 'This model is only supported in v1/responses' })],
  ])('is used from the moment that %s', async (_, refusal) => {
    const { tools, requests } = await play(onlyResponses(refusal));
    expect(tools).toEqual(TOOLS);
    expect(requests.map(({ path }) => path)).toEqual([
      '/v1/chat/completions',
      '/v1/responses',
      '/v1/responses',
    ]);
  });

  it.each([
    ['chat completions were chosen', onlyResponses(TOOLS_WITH_REASONING), { REDRESS_MODEL_API: 'chat' }],
    ['the server lacks it', ({ input }) => (input ? refusing(404, 'Not found') : TOOLS_WITH_REASONING), {}],
  ])("is not used where %s, and the provider's error is kept", async (_, answer, env) => {
    const { failure } = await play(answer, env);
    expect([failure.cause, failure.details.providerError]).toEqual([
      'model_http_400',
      { param: 'reasoning_effort' },
    ]);
  });

  // `ResponseCreateParams`, `FunctionTool` and `ResponseReasoningItem` in the openai package
  it('stores nothing, gets its reasoning back, and takes the options of chat completions', async () => {
    const REDRESS_MODEL_OPTIONS = '{"max_completion_tokens":900,"reasoning_effort":"low"}';
    const { requests, plans } = await play(onlyResponses(), { ...RESPONSES, REDRESS_MODEL_OPTIONS });
    const { input, tools, ...rest } = requests[1];
    expect(rest).toEqual({
      path: '/v1/responses',
      model: 'm',
      store: false,
      include: ['reasoning.encrypted_content'],
      max_output_tokens: 900,
      reasoning: { effort: 'low' },
    });
    expect(tools[0]).toMatchObject({ type: 'function', name: expect.any(String), strict: false });
    expect(input.slice(2)).toEqual([
      reasoning,
      itemOf(STEPS[0]),
      { type: 'function_call_output', call_id: 'call_1', output: expect.stringContaining('quo_probe') },
    ]);
    expect(plans[0].usage).toMatchObject({ inputTokens: 9, outputTokens: 4 });
  });

  it('is sent no call that was not run, and no reasoning that leads to none', async () => {
    const ends = { name: 'create_ticket', arguments: '{"cause":"needs_review"}' };
    const output = [reasoning, itemOf(ends), { ...reasoning, id: 'rs_2' }, itemOf(STEPS[0], 2)];
    const { requests } = await play(() => response(output), RESPONSES);
    expect(requests[1].input.slice(2).map(({ id, type }) => id ?? type)).toEqual([
      'rs_1',
      'fc_1',
      'function_call_output',
    ]);
  });

  it.each([
    [response([reasoning], { status: 'incomplete' }), { plans: [{ isCutShort: true }] }],
    [
      response([{ type: 'message', content: [{ type: 'refusal', refusal: 'No.' }] }]),
      { failure: { cause: 'model_refused' } },
    ],
    [
      response([], { status: 'failed', error: { code: 'invalid_prompt', message: 'Oops' } }),
      { failure: { details: { providerError: { code: 'invalid_prompt' }, message: 'Oops' } } },
    ],
  ])('can end without an answer (%#)', async (answer, outcome) =>
    expect(await play(() => answer, RESPONSES)).toMatchObject(outcome),
  );
});

// platform.openai.com/docs/guides/rate-limits; the openai package reads the same two headers
describe('a rate limit', () => {
  const limited = (headers, code = 'rate_limit_exceeded') =>
    refusing(429, { code, message: 'Slow down' }, headers);
  const SOON = { 'retry-after-ms': '20' };

  it.each([
    ['a 429', limited(SOON)],
    ['a 429 with Retry-After', limited({ 'retry-after': '0' })],
    ['a failed response', refusing(200, { code: 'rate_limit_exceeded' })],
    ['a 503', refusing(503, { message: 'Overloaded' }, SOON)],
  ])('or a passing fault is waited out: %s', async (_, first) => {
    const { tools, requests } = await play((_, step, count) => (count === 1 ? first : calling(step)));
    expect([tools, requests.length]).toEqual([TOOLS, 3]);
  });

  it.each([
    ['that lasts', limited(SOON), 5],
    ["whose pause is longer than the turn's budget", limited({ 'retry-after': '61' }), 1],
    ['that is an empty account', limited(SOON, 'insufficient_quota'), 1],
  ])('%s ends in a failure', async (_, answer, tries) => {
    const { failure, requests } = await play(() => answer);
    expect([failure.cause, requests.length]).toEqual(['model_http_429', tries]);
  });
});

describe("a provider's error is kept", () => {
  it.each([
    [
      'OpenAI',
      refusing(400, { message: 'Unsupported', param: 'max_tokens', code: 'unsupported_parameter' }),
      'model_http_400, unsupported_parameter, parameter max_tokens: Unsupported',
    ],
    // continuedev/continue#8785
    [
      'Gemini',
      { status: 400, body: [{ error: { code: 400, message: 'No signature', status: 'INVALID_ARGUMENT' } }] },
      'model_http_400, INVALID_ARGUMENT: No signature',
    ],
    // datapizza-labs/datapizza-ai#98
    [
      'Mistral',
      { status: 400, body: { object: 'error', message: 'Unexpected role', param: null, code: '3230' } },
      'model_http_400, 3230: Unexpected role',
    ],
    // openrouter.ai/docs/api/reference/errors-and-debugging
    ['OpenRouter', refusing(200, { code: 402, message: 'No credit' }), 'model_http_402: No credit'],
    [
      'a server that quotes the key',
      refusing(401, 'Bad key sk-a-secret-of-some-length'),
      'model_http_401: Bad key [key]',
    ],
    [
      'a server that quotes the customer in its code',
      refusing(400, { code: 'no desk lamp' }),
      expect.stringMatching(/^model_http_400: /),
    ],
  ])('from %s', async (_, answer, described) =>
    expect((await play(() => answer)).failure.describe()).toEqual(described),
  );
});
