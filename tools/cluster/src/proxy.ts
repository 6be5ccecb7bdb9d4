import { once } from 'node:events';
import {
  createServer,
  request as httpRequest,
  STATUS_CODES,
  type IncomingMessage,
  type Server,
  type ServerResponse,
} from 'node:http';
import { SERVICES, LOG_OWNERS, type LogOwner } from '@redress/contracts';
import { LOOPBACK } from './ports';

export const JWKS_PATH = '/.well-known/jwks.json';

/** A service, or one of the two processes that are none. */
export type Upstream = LogOwner | 'console';

const RESOURCES: Record<Upstream, string[]> = {
  customer: ['customers', 'cases', 'tickets'],
  orders: ['orders', 'products', 'shop-actions'],
  policy: ['rulebooks', 'exceptions', 'directions', 'erasures', 'revocations'],
  payments: ['payments', 'refunds', 'webhooks', 'reconciliations'],
  agent: ['mcp'],
  connectors: ['customer-sessions', 'webhook-endpoints', 'webhook-deliveries', 'shopify'],
  console: ['operations'],
};

function upstreamOf(path: string): Upstream | undefined {
  const [, first, resource = ''] = path.split('/');
  if (path === '/' || first === 'console') return 'console';
  if (first === 'widget') return 'connectors';
  return [...LOG_OWNERS, 'console' as const].find(
    (name) => first === 'v1' && RESOURCES[name].includes(resource),
  );
}

/** The origins of a service's replicas that can take a request now. */
export type Upstreams = (service: Upstream) => string[];

/** The one address of a local cluster. It also stands where an identity provider would, with the public keys. */
export class ClusterProxy {
  // Idle connections stay open: closing one just as its client sends would lose that request.
  private readonly server: Server = createServer({ keepAliveTimeout: 0 }, (request, response) =>
    this.route(request, response),
  );
  private readonly turns = new Map<Upstream, number>();

  constructor(
    private readonly upstreams: Upstreams,
    private readonly jwks: () => string,
  ) {}

  async listen(port: number): Promise<void> {
    await once(this.server.listen(port, LOOPBACK), 'listening');
  }

  close(): void {
    this.server.close().closeAllConnections();
  }

  private route(request: IncomingMessage, response: ServerResponse): void {
    const [path = ''] = (request.url ?? '').split('?');
    const service = upstreamOf(path);

    if (service) this.forward(service, request, response);
    else if (path === JWKS_PATH) send(response, 200, this.jwks());
    else if (path === '/health/live' || path === '/health/ready') void this.reportHealth(path, response);
    else sendProblem(response, 404, 'route_not_found', 'No service has this route.');
  }

  private forward(service: Upstream, request: IncomingMessage, response: ServerResponse): void {
    const origins = this.upstreams(service);
    const turn = (this.turns.get(service) ?? 0) + 1;
    this.turns.set(service, turn);
    const origin = origins[turn % origins.length];
    if (!origin) {
      sendProblem(response, 503, 'unavailable', `No replica of ${service} is running.`);
      return;
    }

    const { method, url: path, headers } = request;
    const upstream = httpRequest(origin, { method, path, headers }, (answer) => {
      response.writeHead(answer.statusCode ?? 502, answer.headers);
      answer.on('error', () => response.destroy()).pipe(response);
      // Node sends no more of a request once it is answered, and the unread rest would block the client's connection.
      answer.on('end', () => {
        if (request.readableEnded) return;
        request.unpipe(upstream).resume();
        upstream.destroy();
      });
    });
    upstream.on('error', () => {
      request.resume(); // an unread body would block the next request on the client's connection
      if (!response.headersSent) sendProblem(response, 502, 'unavailable', `${service} did not answer.`);
    });
    // Otherwise an event stream would stay open upstream after its client has left.
    response.on('close', () => response.writableFinished || upstream.destroy());
    request.on('error', () => upstream.destroy()).pipe(upstream);
  }

  private async reportHealth(path: string, response: ServerResponse): Promise<void> {
    const healthy = await Promise.all(
      SERVICES.map(async (service) => {
        const replicas = await Promise.all(this.upstreams(service).map((origin) => answersOk(origin + path)));
        return replicas.includes(true);
      }),
    );
    const failing = SERVICES.filter((_, index) => !healthy[index]);
    if (failing.length === 0) send(response, 200, JSON.stringify({ status: 'ok' }));
    else sendProblem(response, 503, 'unavailable', `No healthy replica of: ${failing.join(', ')}.`);
  }
}

export async function answersOk(url: string): Promise<boolean> {
  try {
    const answer = await fetch(url, { signal: AbortSignal.timeout(10_000) });
    await answer.arrayBuffer();
    return answer.ok;
  } catch {
    return false;
  }
}

function send(response: ServerResponse, status: number, body: string, type = 'application/json'): void {
  response.writeHead(status, { 'content-type': type }).end(body);
}

function sendProblem(response: ServerResponse, status: number, code: string, detail: string): void {
  const problem = { type: 'about:blank', title: STATUS_CODES[status], status, code, detail };
  send(response, status, JSON.stringify(problem), 'application/problem+json');
}
