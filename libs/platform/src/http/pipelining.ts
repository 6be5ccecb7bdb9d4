import type { ServerResponse } from 'node:http';
import type { Socket } from 'node:net';

export const MAX_WAITING_REQUESTS = 32;

const waiting = new WeakMap<Socket, number>();

/**
 * Calls `serve` once the connection's earlier answers have been sent, and never if it has closed by then. Node would
 * start every pipelined request at once, and hold all their answers for a client that reads none.
 */
export function serveInTurn(response: ServerResponse, serve: () => void): void {
  const { socket } = response.req;
  if (socket.destroyed) return;
  // Node gives a response the socket when its turn comes.
  if (response.socket) {
    serve();
    return;
  }
  const count = (waiting.get(socket) ?? 0) + 1;
  if (count > MAX_WAITING_REQUESTS) return void socket.destroy();
  waiting.set(socket, count);
  response.once('socket', () => {
    waiting.set(socket, (waiting.get(socket) ?? 1) - 1);
    // Other connections go first.
    setImmediate(() => socket.destroyed || serve());
  });
}
