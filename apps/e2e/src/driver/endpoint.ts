import { serveOnLoopback, until, type Call, type JsonAnswer, type Loopback } from '@redress/testing';
import type { Api } from './api';

/** A shop's own webhook endpoint, on loopback. */
export class Endpoint {
  id!: string;
  secret!: string;
  readonly calls: Call[] = [];
  answer: (call: Call) => Partial<JsonAnswer> | Promise<Partial<JsonAnswer>> = () => ({});
  private server!: Loopback;

  static async register(manager: Api, types?): Promise<Endpoint> {
    const endpoint = new Endpoint();
    endpoint.server = await serveOnLoopback(async (call) => {
      endpoint.calls.push(call);
      return { status: 200, body: {}, ...(await endpoint.answer(call)) };
    });
    const { id, secret } = await manager.call('POST /v1/webhook-endpoints', {
      body: { url: endpoint.url, types },
    });
    return Object.assign(endpoint, { id, secret });
  }

  get url(): string {
    return this.server.url;
  }

  hears(type: string, holds = (_data) => true) {
    const messages = () => this.calls.map(({ body }) => JSON.parse(body));
    return until(
      `a webhook of ${type}`,
      () => messages().find((each) => each.type === type && holds(each.data))?.data,
    );
  }

  close(): Promise<void> {
    return this.server.close();
  }
}
