import { once } from 'node:events';
import { createServer } from 'node:http';
import type { Page } from 'playwright-core';
import { freePort, type Shop } from '../driver';

/** Styles and a policy that would break a chat which leaned on its page. */
const STYLES = `html { font-size: 7px; } body { color: #222; font: 2.4rem/3 cursive; letter-spacing: 3px; text-transform: uppercase; }
  body > :not(main), button, p, form, dialog { display: none !important; color: lime !important; }`;

/** A shop's plain HTML page, on another origin than Redress, with the one script tag and the shop's session route. */
export class ShopPage {
  /** Who is signed in to the shop, if anybody. */
  customerId?: string;
  private readonly server = createServer((request, response) => void this.answer(request, response));
  private shop!: Shop;

  private constructor(readonly origin: string) {}

  static async start(): Promise<ShopPage> {
    const port = await freePort();
    const page = new ShopPage(`http://127.0.0.1:${port}`);
    await once(page.server.listen(Number(port), '127.0.0.1'), 'listening');
    return page;
  }

  async open(page: Page, shop: Shop, customerId?: string): Promise<void> {
    [this.shop, this.customerId] = [shop, customerId];
    await page.goto(this.origin);
  }

  close(): void {
    this.server.close().closeAllConnections();
  }

  private async answer({ url }, response): Promise<void> {
    const { shop, customerId } = this;
    if (url === '/page.css') return response.writeHead(200, { 'content-type': 'text/css' }).end(STYLES);
    if (url === '/session' && !customerId) return response.writeHead(401).end();
    if (url === '/session')
      return response.end(
        JSON.stringify(await shop.service.call('POST /v1/customer-sessions', { body: { customerId } })),
      );
    const redress = shop.deployment.url;
    response.writeHead(200, {
      'content-type': 'text/html',
      'content-security-policy': `default-src 'self'; script-src ${redress}; connect-src 'self' ${redress}`,
    })
      .end(`<!doctype html><html lang="en"><title>A shop</title><meta name="viewport" content="width=device-width">
        <link rel="stylesheet" href="/page.css"><main><h1>A shop</h1></main>
        <script src="${redress}/widget/redress.js" data-session-url="/session" async></script>`);
  }
}
