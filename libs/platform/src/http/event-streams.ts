// Server-sent events. Nest's own `@Sse` has no heartbeat, queues without bound for a slow client, and holds up a stop.
import { Inject, Injectable, type OnModuleDestroy } from '@nestjs/common';
import { DAY, SECOND } from '@redress/contracts';
import type { FastifyReply } from 'fastify';
import { decodeJwt } from 'jose';
import type { Logger } from 'pino';
import { bearerIn, principalOf } from '../auth/auth.guard';
import { actorOf } from '../auth/principal';
import { LOGGER } from '../logging/logger';
import { Problem } from './problem';

export const MAX_STREAMS_PER_CALLER = 20;
/** This is well within the minute after which proxies commonly close a quiet connection. */
const HEARTBEAT_MS = 15 * SECOND;
const MAX_UNREAD_BYTES = 1024 * 1024;

/** Without a reason, each abort would build an exception and its stack. */
const ENDED = 'ended';

const HEADERS = {
  'content-type': 'text/event-stream; charset=utf-8',
  'cache-control': 'no-store, no-transform',
  'x-accel-buffering': 'no',
  connection: 'close',
};

/** One client's stream. */
export class EventStream {
  private readonly ending = new AbortController();
  readonly ended = this.ending.signal;
  private sending = Promise.resolve();
  private lastFrame?: string;
  private wasBehind = false;

  constructor(
    private readonly reply: FastifyReply,
    private readonly logger: Logger,
  ) {
    reply.raw.once('close', () => this.ending.abort(ENDED));
    reply.raw.on('drain', () => (this.wasBehind = false));
  }

  /** Events are sent in the order of the calls, and never the same twice in a row. If `read` fails, the stream ends. */
  send(name: string, read: () => Promise<object>): Promise<void> {
    const next = async (): Promise<void> => {
      if (this.ended.aborted) return;
      const frame = `event: ${name}\ndata: ${JSON.stringify(await read())}\n\n`;
      if (frame !== this.lastFrame) this.write(frame);
      this.lastFrame = frame;
    };
    return (this.sending = this.sending.then(next).catch((error: unknown) => {
      this.logger.error({ err: error }, 'an event stream failed');
      this.end();
    }));
  }

  /** A client that has not caught up from one beat to the next has stalled. */
  beat(): void {
    if (this.wasBehind) this.end();
    this.wasBehind = this.reply.raw.writableNeedDrain;
    this.write(':\n\n');
  }

  end(): void {
    if (this.ended.aborted) return;
    this.ending.abort(ENDED);
    this.begin();
    const { raw } = this.reply;
    raw.end();
    // A client that reads nothing would never take the last bytes.
    setTimeout(() => raw.destroy(), SECOND).unref();
  }

  private write(text: string): void {
    if (this.reply.raw.writableLength > MAX_UNREAD_BYTES) this.end();
    if (this.ended.aborted) return;
    this.begin();
    this.reply.raw.write(text);
  }

  /** Until the first write, a failure can still be answered with a problem document. */
  private begin(): void {
    const { raw } = this.reply;
    if (raw.headersSent) return;
    for (const [name, value] of Object.entries(this.reply.hijack().getHeaders()))
      if (value) raw.setHeader(name, value);
    raw.writeHead(200, HEADERS);
  }
}

/** The open streams of one module, by caller. */
@Injectable()
export class EventStreams implements OnModuleDestroy {
  private readonly open = new Map<string, Set<EventStream>>();
  private stopping = false;

  constructor(@Inject(LOGGER) private readonly logger: Logger) {}

  /** `feed` subscribes until `stream.ended`. The stream is open once it resolves, so the client then misses nothing. */
  async serve(reply: FastifyReply, feed: (stream: EventStream) => Promise<unknown>): Promise<void> {
    const { request } = reply;
    if (request.raw.socket.destroyed) return;
    const stream = this.admit(actorOf(principalOf(request)), reply);
    const { exp = 0 } = decodeJwt(bearerIn(request.headers.authorization) ?? '');
    const expiry = setTimeout(() => stream.end(), Math.min(exp * SECOND - Date.now(), DAY));
    const heartbeat = setInterval(() => stream.beat(), HEARTBEAT_MS);
    stream.ended.addEventListener('abort', () => {
      clearTimeout(expiry);
      clearInterval(heartbeat);
    });
    try {
      await feed(stream);
    } catch (error) {
      if (!reply.raw.headersSent) throw error;
      stream.end();
    }
    if (request.method === 'HEAD') stream.end();
    else stream.beat();
  }

  /** Nest calls this before it waits for the server's connections to close. */
  onModuleDestroy(): void {
    this.stopping = true;
    for (const streams of this.open.values()) for (const stream of streams) stream.end();
  }

  private admit(caller: string, reply: FastifyReply): EventStream {
    if (this.stopping) throw new Problem(503, 'unavailable', 'Redress is stopping.');
    const theirs = this.open.get(caller) ?? new Set();
    if (theirs.size >= MAX_STREAMS_PER_CALLER) {
      const detail = `One caller may have ${MAX_STREAMS_PER_CALLER} event streams open. Close one first.`;
      throw new Problem(429, 'too_many_streams', detail, { 'retry-after': '5' });
    }
    const stream = new EventStream(reply, this.logger);
    this.open.set(caller, theirs.add(stream));
    stream.ended.addEventListener('abort', () => {
      theirs.delete(stream);
      if (theirs.size === 0) this.open.delete(caller);
    });
    return stream;
  }
}
