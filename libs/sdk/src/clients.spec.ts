import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { ApiClient, HttpClient } from '.';

let answer: [status: number, body: string] | 'hang up';
let received;
let url: string;

const server = createServer(async (request, response) => {
  received = {
    line: `${request.method} ${request.url}`,
    headers: request.headers,
    body: await text(request),
  };
  if (answer === 'hang up') response.destroy();
  else response.writeHead(answer[0]).end(answer[1]);
});

beforeAll(async () => {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  url = `http://127.0.0.1:${server.address().port}/`;
});
afterAll(() => server.close().closeAllConnections());

const PROBLEM = '{"code":"case_not_found","detail":"There is no case k."}';

describe('HttpClient', () => {
  it('sends the token, the ids and the body', async () => {
    answer = [200, '{"id":"#1/2"}'];
    const input = { path: { id: '#1/2' }, body: { offerId: 'q' } };
    const order = await new HttpClient(url, 'jwt').call('POST /v1/orders/{id}/return-receipts', input, {
      'idempotency-key': 'k',
    });
    expect(order).toEqual({ id: '#1/2' });
    expect(received).toMatchObject({
      line: 'POST /v1/orders/%231%2F2/return-receipts',
      headers: { authorization: 'Bearer jwt', 'content-type': 'application/json', 'idempotency-key': 'k' },
      body: '{"offerId":"q"}',
    });
  });

  it('leaves out what a query does not give', async () => {
    answer = [200, '{}'];
    await new HttpClient(url).call('GET /v1/cases', {
      query: { customerId: 'a&b', cursor: undefined, limit: 2 },
    });
    expect(received.line).toBe('GET /v1/cases?customerId=a%26b&limit=2');
    expect(received.headers).not.toHaveProperty('authorization');
  });

  it('names an id that is missing', () =>
    expect(new HttpClient(url).call('GET /v1/cases/{id}', {})).rejects.toThrow('needs path.id'));

  it.each([
    [[404, PROBLEM], 'There is no case k.', false],
    [[502, '<html>'], 'The server answered with status 502.', true],
    ['hang up', 'Redress cannot be reached. Check your connection, then try again.', true],
  ])('reports %j', async (given, message, isInconclusive) => {
    answer = given;
    await expect(new HttpClient(url).call('GET /health/live', {})).rejects.toMatchObject({
      message,
      isInconclusive,
    });
  });
});

describe('ApiClient', () => {
  it.each([
    [[404, PROBLEM], 'The server answered 404: There is no case k.'],
    [[502, '<html>'], 'does not answer as a Redress server does.'],
    [[200, '<html>'], 'does not answer as a Redress server does.'],
    [[200, '{"status":"up"}'], 'does not answer as a Redress server does.'],
    ['hang up', 'Start `redress serve`, or give its address with --url.'],
  ])('words %j for a terminal', async (given, message) => {
    answer = given;
    await expect(new ApiClient(url, 'jwt').call('GET /health/live', {})).rejects.toThrow(message);
  });

  it('does not fail over an answer that nobody reads', async () => {
    answer = [202, '{}'];
    await expect(new ApiClient(url, 'jwt').submit('POST /v1/operations/audit', {})).resolves.toBeUndefined();
  });
});
