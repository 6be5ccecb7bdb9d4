// The sample shop's own page and session route, which are all that a real shop writes to have the chat.
import { Controller, Get, Header, Module, Post, Query, type DynamicModule } from '@nestjs/common';
import { ApiExcludeController } from '@nestjs/swagger';
import type { CustomerSession } from '@redress/api';
import { ApiAddress, Public } from '@redress/platform';
import { HttpClient } from '@redress/sdk';
import { VISITORS, describeOrder } from './shop';

export const STOREFRONT_PATH = '/shop';

class ShopsToken {
  constructor(readonly sign: () => Promise<string>) {}
}

const visitorNamed = (id: unknown): (typeof VISITORS)[number] | undefined =>
  VISITORS.find((each) => each.id === id) ?? VISITORS[0];

@ApiExcludeController()
@Public()
@Controller()
class StorefrontController {
  constructor(
    private readonly api: ApiAddress,
    private readonly token: ShopsToken,
  ) {}

  /** Only the sample data goes into the page, and nothing from the request. */
  @Get('shop')
  @Header('content-type', 'text/html; charset=utf-8')
  page(@Query('as') id: unknown): string {
    const visitor = visitorNamed(id);
    return `<!doctype html>
<html lang="en">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Your orders · Sample shop</title>
<body style="max-width: 40rem; margin: 2rem auto; padding: 0 1rem; font: 1.1rem/1.6 Georgia, serif">
<main>
<h1>Sample shop</h1>
<p>You are signed in as ${visitor?.name ?? ''}. Or be ${VISITORS.filter((each) => each !== visitor)
      .map((each) => `<a href="?as=${each.id}">${each.name}</a>`)
      .join(' or ')}.</p>
<h2>Your orders</h2>
<ul>${visitor?.orders.map((order) => `<li>${describeOrder(order)}</li>`).join('') ?? ''}</ul>
<p>Press <b>Help with an order</b>, and try "${visitor?.suggestion ?? ''}". No real money moves.</p>
</main>
<script src="/widget/redress.js" data-session-url="${STOREFRONT_PATH}/session?as=${visitor?.id ?? ''}" async></script>`;
  }

  /** A real shop would know its customer by its own sign-in. */
  @Post('shop/session')
  session(@Query('as') id: unknown): Promise<CustomerSession> {
    const body = { customerId: visitorNamed(id)?.id ?? '' };
    return new HttpClient(this.api.url, this.token.sign).call('POST /v1/customer-sessions', { body });
  }
}

@Module({ controllers: [StorefrontController], providers: [ApiAddress] })
export class Storefront {
  static register(sign: () => Promise<string>): DynamicModule {
    return { module: Storefront, providers: [{ provide: ShopsToken, useValue: new ShopsToken(sign) }] };
  }
}
