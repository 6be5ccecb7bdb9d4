import { once } from 'node:events';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { until } from '@redress/testing';
import { MAX_WAITING_REQUESTS, serveInTurn } from './pipelining';

const stops = [];

afterEach(() => stops.splice(0).forEach((stop) => stop()));

async function connection() {
  const [arrived, served] = [[], []];
  const server = createServer((_request, response) => {
    arrived.push(response);
    serveInTurn(response, () => served.push(response));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const client = connect(server.address().port, '127.0.0.1').on('error', () => {});
  stops.push(() => (client.destroy(), server.close().closeAllConnections()));
  async function send(requests) {
    const total = arrived.length + requests;
    client.write('GET / HTTP/1.1\r\nhost: x\r\n\r\n'.repeat(requests));
    await until('the requests to arrive', () => arrived.length === total);
    return arrived[0].req.socket;
  }
  return { served, send };
}

it('serves pipelined requests one at a time, and counts only those that still wait', async () => {
  const { served, send } = await connection();
  const socket = await send(1 + MAX_WAITING_REQUESTS);
  for (let answered = 0; answered < 3; answered++) {
    expect(served).toHaveLength(answered + 1);
    served[answered].end();
    await until('the next request', () => served[answered + 1]);
    await send(1);
  }
  expect(socket.destroyed).toBe(false);
});

it('drops a connection on which too many requests wait', async () => {
  const { served, send } = await connection();
  expect((await send(2 + MAX_WAITING_REQUESTS)).destroyed).toBe(true);
  expect(served).toHaveLength(1);
});

it('does not serve a request whose connection has closed', async () => {
  const { served, send } = await connection();
  const socket = await send(2);
  await once(served[0].end(), 'finish');
  socket.destroy();
  await nextTurn();
  expect(served).toHaveLength(1);
});
