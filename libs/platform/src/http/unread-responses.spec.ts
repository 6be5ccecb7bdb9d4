import { once } from 'node:events';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { until } from '@redress/testing';
import { UnreadResponses } from './unread-responses';

/** More than the kernel's buffers take. */
const ANSWER = Buffer.alloc(32 * 2 ** 20);
const NEVER = 2 ** 30;
const stops = [];

afterEach(() => stops.splice(0).forEach((stop) => stop()));

async function serve(unread) {
  const asked = [];
  const server = createServer(({ socket, url }, response) => {
    asked.push(socket);
    unread.add(response, url === '/streamed' ? 0 : ANSWER.length);
    response.end(ANSWER);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  stops.push(() => server.close().closeAllConnections());
  const { port } = server.address();
  return {
    read: async () => (await (await fetch(`http://127.0.0.1:${port}`)).arrayBuffer()).byteLength,
    async stall(requests = 1, path = '/') {
      const count = asked.length;
      const client = connect(port, '127.0.0.1')
        .pause()
        .on('error', () => {});
      stops.push(() => client.destroy());
      client.write(`GET ${path} HTTP/1.1\r\nhost: x\r\n\r\n`.repeat(requests));
      return until('the request to arrive', () => asked[count]);
    },
  };
}

it('drops a reader that stalls', async () => {
  const socket = await (await serve(new UnreadResponses(NEVER, 20))).stall();
  await until('the connection to be dropped', () => socket.destroyed);
});

it('drops the slowest readers when too much is unread, and forgets what was read', async () => {
  const { stall, read } = await serve(new UnreadResponses(2 * ANSWER.length, NEVER));
  const stalled = [await stall(), await stall(), await stall()];
  expect(stalled.map(({ destroyed }) => destroyed)).toEqual([true, false, false]);
  expect([await read(), await read()]).toEqual([ANSWER.length, ANSWER.length]);
  expect(stalled.map(({ destroyed }) => destroyed)).toEqual([true, true, false]);
});

it('does not drop a download to make room, since it holds nothing', async () => {
  const { stall } = await serve(new UnreadResponses(ANSWER.length, NEVER));
  const stalled = [await stall(1, '/streamed'), await stall(), await stall()];
  expect(stalled.map(({ destroyed }) => destroyed)).toEqual([false, true, false]);
});

it('counts every answer that waits on one connection', async () => {
  const socket = await (await serve(new UnreadResponses(2 * ANSWER.length, NEVER))).stall(3);
  await until('the connection to be dropped', () => socket.destroyed);
});
