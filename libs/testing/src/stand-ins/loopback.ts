import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';

export interface Call {
  method: string;
  url: URL;
  headers: IncomingHttpHeaders;
  body: string;
}

export interface JsonAnswer {
  status: number;
  body: unknown;
  headers?: Record<string, string>;
  /** The connection is cut instead. */
  lost?: boolean;
}

export interface Loopback {
  url: string;
  close(): Promise<void>;
}

/** Serves JSON on a free port of 127.0.0.1. Closing it also cuts the calls that were never answered. */
export async function serveOnLoopback(answer: (call: Call) => Promise<JsonAnswer>): Promise<Loopback> {
  // Idle connections stay open: closing one just as its client sends would lose that request.
  const server = createServer({ keepAliveTimeout: 0 }, async (request, response) => {
    try {
      const { method = 'GET', url = '/' } = request;
      const call = { method, url: new URL(url, 'http://127.0.0.1'), headers: request.headers };
      const { status, headers, body, lost } = await answer({ ...call, body: await text(request) });
      if (lost) return void response.destroy();
      response
        .writeHead(status, { 'content-type': 'application/json', ...headers })
        .end(JSON.stringify(body));
    } catch (error) {
      response.writeHead(500).end(JSON.stringify({ error: { message: `The stand-in broke: ${error}` } }));
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
