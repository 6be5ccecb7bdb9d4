import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { Command, until } from '@redress/testing';
import { CABLE, Conversation, EARBUDS, delivered, expectProblem, ok, openShop, type Case } from '../driver';

const shop = openShop({ env: { REDRESS_MCP_WAIT_SECONDS: '480' } });

const COMPLAINT = 'my earbuds are broken, the left one is dead';
const NO_SUCH_CASE = { error: expect.stringContaining('no such case') };

const clients = [];
afterEach(() => Promise.all(clients.splice(0).map((client) => client.close())));

async function agentToken(deployment, customerId: string, caseId: string) {
  const args = ['token', '--role', 'agent', '--sub', customerId, '--case', caseId];
  const key = deployment.privateKeyFile;
  const command = key ? new Command([...args, '--key', key]) : deployment.run(args);
  await command.exitCode;
  return command.stdout.trim();
}

/** The shop's own agent, on the official client. */
async function agentFor(customerId: string, caseId: string, { deployment } = shop) {
  const token = await agentToken(deployment, customerId, caseId);
  const client = new Client({ name: 'shop-agent', version: '1' });
  clients.push(client);
  const requestInit = { headers: { authorization: `Bearer ${token}` } };
  await client.connect(
    new StreamableHTTPClientTransport(new URL('/v1/mcp', deployment.url), { requestInit }),
  );
  const call = async (name: string, input = {}) => {
    const { content, isError } = await client.callTool({ name, arguments: input });
    const answer = JSON.parse(content[0].text);
    expect(isError).toBe('error' in answer);
    return answer;
  };
  const seesTurn = (number: number) =>
    until(`turn ${number}`, () => call('read_turn').then((seen) => seen.turn === number && seen));
  return { client, token, call, seesTurn };
}

async function complaint(body: object = { text: COMPLAINT }, at = shop) {
  const customer = await at.newCustomer();
  const order = await customer.buys(delivered([EARBUDS]));
  const conversation = new Conversation(customer.api, await ok(customer.api.post<Case>('/v1/cases', body)));
  const agent = await agentFor(customer.id, conversation.seen.id, at);
  const claim = { reason: 'DEFECTIVE', orderId: order.id };
  return { customer, order, conversation, agent, claim, turn: await agent.seesTurn(1) };
}

describe("a shop's own agent", () => {
  it('asks, checks and proposes, and the customer alone accepts', async () => {
    const { customer, order, conversation, agent, claim, turn } = await complaint({
      text: 'refund my order',
    });
    expect(turn).toMatchObject({ open: true, messages: [{ text: 'refund my order' }] });
    expect((await agent.client.listTools()).tools).toContainEqual(
      expect.objectContaining({ name: 'propose_refund', annotations: { readOnlyHint: false } }),
    );

    expect(await agent.call('list_orders')).toMatchObject({ orders: [{ id: order.id }] });
    await agent.call('ask_customer', { question: 'which_order' });
    expect((await conversation.answered()).lastReply).toContain(EARBUDS.name);

    await ok(customer.api.post(`${conversation.route}/messages`, { text: COMPLAINT }));
    expect((await agent.seesTurn(2)).messages).toHaveLength(2);
    const { quote } = await agent.call('check_refund_policy', claim);
    expect(await agent.call('propose_refund', { quoteId: quote.id, amount: 99_900 })).toEqual({ done: true });
    expect((await conversation.answered()).offer).toMatchObject({ id: quote.id, amount: 8640 });
    expect(order.paidBack).toEqual([]);

    await conversation.say('yes please');
    await order.becomes('REFUNDED');
    expect(order.paidBack).toEqual([8640]);
    expect(await agent.call('get_order', { orderId: order.id })).toMatchObject({ status: 'REFUNDED' });
    expect((await agent.call('check_refund_policy', claim)).error).toContain('has been answered');
  });

  it('reads fresh records within a turn, and is told when the direction changes', async () => {
    const { customer, agent } = await complaint();
    await agent.call('get_customer');
    await customer.buys(delivered([CABLE]));
    const direction = { mission: 'Look beyond one complaint', principles: [], note: 'Wider' };
    const { version } = await ok(
      (await shop.as('operator')).put('/v1/directions/customer-support', direction),
    );

    const { orders, directionChanged } = await agent.call('list_orders');
    expect(orders).toHaveLength(2);
    expect(directionChanged).toMatchObject({ to: version, note: 'Wider' });
    expect((await agent.call('read_turn')).direction).toMatchObject({ version, mission: direction.mission });
  });

  it("reaches neither another customer's case nor their order", async () => {
    const [mine, theirs] = [await complaint(), await complaint()];
    const mismatched = await agentFor(mine.customer.id, theirs.conversation.seen.id);
    for (const tool of ['read_turn', 'list_orders', 'finish'])
      expect(await mismatched.call(tool)).toEqual(NO_SUCH_CASE);

    expect((await mine.agent.call('get_order', { orderId: theirs.order.id })).error).toContain(
      'no such order',
    );
    const ruling = await mine.agent.call('check_refund_policy', theirs.claim);
    expect(ruling).toHaveProperty('denial');
    expect(ruling).not.toHaveProperty('quote');
  });

  it("cannot use the token of one case on the same customer's next", async () => {
    const { customer, conversation, agent, claim } = await complaint();
    const { id } = await ok(customer.api.post<Case>('/v1/cases', { text: COMPLAINT }));
    const next = await agentFor(customer.id, id);
    await next.seesTurn(1);
    const { quote } = await next.call('check_refund_policy', claim);

    expect(await agent.call('read_turn', { caseId: id })).toMatchObject({ caseId: conversation.seen.id });
    expect((await agent.call('propose_refund', { quoteId: quote.id })).error).toContain('No such quote');
  });

  it('can neither consent nor write as the customer, nor use any other route', async () => {
    const { customer, order, conversation } = await shop.earbudsOnOffer();
    const api = shop.withToken((await agentFor(customer.id, conversation.seen.id)).token);
    expectProblem(await api.post(`${conversation.route}/consent`, conversation.approval), 403);
    expectProblem(await api.post(`${conversation.route}/messages`, { text: 'yes' }), 403);
    expectProblem(await api.post('/v1/cases', { text: COMPLAINT }), 403);
    for (const route of [conversation.route, order.route, '/v1/cases', '/v1/refunds'])
      expectProblem(await api.get(route), 403);
  });

  it('is told once, and then overruled, when it refuses with no policy decision', async () => {
    const { conversation, agent } = await complaint();
    expect((await agent.call('finish')).error).toContain('check_refund_policy');
    expect((await agent.call('finish')).error).toContain('The playbook takes over');
    expect((await conversation.answered()).offer.amount).toBe(8640);
  });

  it('loses the turn to the playbook after 30 steps', async () => {
    const { conversation, agent } = await complaint();
    for (let step = 0; step < 30; step += 1) await agent.call('get_order', { orderId: 7 });
    expect(await agent.call('read_turn')).toMatchObject({ open: true, stepsLeft: 0 });
    expect((await agent.call('ask_customer', { question: 'which_order' })).error).toContain(
      'Nothing was done',
    );
    expect((await conversation.answered()).offer.amount).toBe(8640);
  });

  it.each([{ text: 'I want to talk to a person' }, { reason: 'DUPLICATE_CHARGE' }])(
    'is not waited for on %j',
    async (body) => {
      const { conversation, turn } = await complaint(body);
      expect(turn.open).toBe(false);
      expect((await conversation.answered()).replies).toHaveLength(1);
    },
  );
});

describe('the MCP route', () => {
  const PING = { jsonrpc: '2.0', id: 1, method: 'ping' };

  it('is for a token with the role agent and a case', async () => {
    expectProblem(await shop.withToken().post('/v1/mcp', PING), 401);
    const withNoCase = shop.withToken(await shop.deployment.tokenFor('agent', 'x'));
    expectProblem(await withNoCase.post('/v1/mcp', PING), 401);
    expectProblem(await (await shop.as('customer')).post('/v1/mcp', PING), 403);
  });

  it('takes no batch and opens no stream', async () => {
    const api = shop.withToken((await agentFor('nobody', 'nothing')).token);
    expectProblem(await api.post('/v1/mcp', [PING, PING]), 400);
    expectProblem(await api.get('/v1/mcp'), 405);
  });
});

// Each source is a page under modelcontextprotocol.io/specification.
describe("MCP's rules", () => {
  const FOREIGN = { origin: 'https://other.example' };
  let token;
  beforeAll(async () => {
    token = await shop.deployment.tokenFor('agent', 'nobody', 'nothing');
  });

  async function connect(headers = {}, options = {}) {
    const client = new Client({ name: 'shop-agent', version: '1' });
    clients.push(client);
    const requestInit = { headers: { authorization: `Bearer ${token}`, ...headers } };
    const url = new URL('/v1/mcp', shop.deployment.url);
    await client.connect(new StreamableHTTPClientTransport(url, { requestInit, ...options }));
    return client;
  }

  const request = (method, params, headers = {}) =>
    shop
      .withToken(token)
      .post(
        '/v1/mcp',
        { jsonrpc: '2.0', id: 1, method, params },
        { accept: 'application/json, text/event-stream', ...headers },
      );

  // 2025-11-25/basic/transports, "Security Warning".
  it('refuses a foreign origin with 403, whatever the method', async () => {
    await expect(connect(FOREIGN)).rejects.toMatchObject({ code: 403 });
    for (const method of ['GET', 'DELETE'])
      expectProblem(await shop.withToken(token).send(method, '/v1/mcp', undefined, FOREIGN), 403);
  });

  it('serves a client with no origin, with its own, or with that of a proxy in front', async () => {
    const proxied = { origin: 'https://shop.example', 'x-forwarded-host': 'shop.example, inner.example' };
    for (const headers of [{}, { origin: shop.deployment.url }, proxied])
      expect(await (await connect(headers)).ping()).toEqual({});
  });

  // 2025-11-25/basic/transports, "Session Management".
  it('answers 405 to the end of a session, which the client accepts', async () => {
    const answer = await shop.withToken(token).send('DELETE', '/v1/mcp');
    expectProblem(answer, 405);
    expect(answer.headers.get('allow')).toBe('POST');
    const { transport } = await connect({}, { sessionId: 'earlier' });
    await transport.terminateSession();
    expect(transport.sessionId).toBeUndefined();
  });

  // 2025-11-25/server/tools, "Error Handling".
  it('answers an unknown tool with a protocol error, and bad arguments with a result', async () => {
    const { agent } = await complaint();
    await expect(agent.client.callTool({ name: 'issue_refund' })).rejects.toMatchObject({
      code: -32602,
      message: expect.stringContaining('issue_refund'),
    });
    expect(await agent.call('read_turn')).toMatchObject({ stepsLeft: 30 });
    expect((await agent.call('get_order', { orderId: 7 })).error).toContain('orderId');
  });

  // 2025-11-25/basic/lifecycle, "Version Negotiation".
  it.each([
    ['2025-03-26', '2025-03-26'],
    ['2025-06-18', '2025-06-18'],
    ['2025-11-25', '2025-11-25'],
    ['2026-07-28', '2025-11-25'],
  ])('answers a handshake for %s with %s', async (asked, agreed) => {
    const hello = {
      protocolVersion: asked,
      capabilities: {},
      clientInfo: { name: 'shop-agent', version: '1' },
    };
    const { result } = await ok(request('initialize', hello, { 'mcp-protocol-version': asked }));
    expect(result.protocolVersion).toBe(agreed);
    expect(await ok(request('tools/list', {}, { 'mcp-protocol-version': agreed }))).toHaveProperty(
      'result.tools',
    );
  });

  // 2026-07-28/basic/versioning, "Backward Compatibility": after that revision's own -32022, a client would not fall back.
  it('refuses a request of 2026-07-28 in the way that sends its client back to the handshake', async () => {
    const _meta = { 'io.modelcontextprotocol/protocolVersion': '2026-07-28' };
    expect(
      await request('server/discover', { _meta }, { 'mcp-protocol-version': '2026-07-28' }),
    ).toMatchObject({
      status: 400,
      body: { error: { code: -32000, message: expect.stringContaining('2025-11-25') } },
    });
  });
});

describe('when nobody answers in time', () => {
  const impatient = openShop({ env: { REDRESS_MCP_WAIT_SECONDS: '1' } });

  it('the playbook does, and a late act changes nothing', async () => {
    const { conversation, agent } = await complaint({ text: COMPLAINT }, impatient);
    expect((await conversation.answered()).offer.amount).toBe(8640);
    expect((await agent.call('create_ticket', { cause: 'customer_asked' })).error).toContain(
      'Nothing was done',
    );
  });
});
