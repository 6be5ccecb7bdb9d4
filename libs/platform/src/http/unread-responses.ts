import type { ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import { SECOND } from '@redress/contracts';

const MAX_UNREAD_BYTES = 32 * 2 ** 20;
/** Node gives a write that has moved at all a second period, so a stalled reader is gone within twice this. */
const STALL_MS = 15 * SECOND;

/** The answers that clients have yet to take. It drops a client that stalls, and the slowest when they hold too much. */
export class UnreadResponses {
  /** Connections stand in the order in which they fell behind. One connection can carry many requests at once. */
  private readonly held = new Map<Socket, number>();
  private readonly watched = new WeakSet<Socket>();
  private total = 0;

  constructor(
    private readonly maxBytes = MAX_UNREAD_BYTES,
    private readonly stallMs = STALL_MS,
  ) {}

  /** A streamed answer holds no `bytes`, since it waits for its reader. */
  add(response: ServerResponse, bytes: number): void {
    const { socket } = response.req;
    if (socket.destroyed) return;
    if (!this.watched.has(socket)) this.watched.add(socket.once('close', () => this.release(socket)));
    if (bytes > 0) this.held.set(socket, (this.held.get(socket) ?? 0) + bytes);
    this.total += bytes;
    response.once('finish', () => this.release(socket, bytes));
    response.setTimeout(this.stallMs, () => {
      // With nothing left to send, it is the answer that is slow and not the reader.
      if (socket.writableLength > 0) socket.destroy();
    });
    for (const slowest of this.held.keys()) {
      if (this.total <= this.maxBytes) break;
      this.release(slowest);
      slowest.destroy();
    }
  }

  private release(socket: Socket, bytes = Infinity): void {
    const held = this.held.get(socket) ?? 0;
    this.total -= Math.min(held, bytes);
    if (held > bytes) this.held.set(socket, held - bytes);
    else this.held.delete(socket);
  }
}
