import { createHmac, timingSafeEqual } from 'node:crypto';
import { Body, Controller, Delete, Get, Headers, Post } from '@nestjs/common';
import { ApiBody, ApiTags } from '@nestjs/swagger';
import { ShopifySync, WebhookReceipt, type FeedProgress } from '@redress/api';
import { JsonResponse, PathId, Problem, Public, Roles, STAFF } from '@redress/platform';
import type { Resource } from './feed.mapper';
import { SyncConfig } from './sync.config';
import { SyncStore } from './sync.store';
import { SyncWorker } from './sync.worker';
import { hintIn, noticeIn } from './webhooks.mapper';
import { Memos } from './write-back/memos.store';

@ApiTags('shopify')
@Controller('v1/shopify')
export class ShopifyController {
  constructor(
    private readonly config: SyncConfig,
    private readonly store: SyncStore,
    private readonly worker: SyncWorker,
    private readonly memos: Memos,
  ) {}

  @Get('sync')
  @Roles(...STAFF, 'service')
  @JsonResponse('Say how fresh the sync with Shopify is, and what in it needs a person', ShopifySync)
  async sync(): Promise<ShopifySync> {
    const shop = this.config.shopify?.shop;
    if (shop === undefined) return { orders: {}, products: {}, notices: [], writeBacks: [] };
    const progressIn = async (feed: Resource): Promise<FeedProgress> => {
      const { since, caughtUpAt, failure } = (await this.store.placeIn(shop, feed)) ?? {};
      return { readUpTo: since, caughtUpAt, failure };
    };
    return {
      shop,
      orders: await progressIn('orders'),
      products: await progressIn('products'),
      notices: await this.store.notices(),
      writeBacks: [...(await this.memos.all())].map(
        ([actionId, { isLeftToStaff = false, isChanged, note }]) => ({
          actionId,
          isLeftToStaff,
          isChanged,
          note,
        }),
      ),
    };
  }

  @Delete('notices/:id')
  @Roles('manager')
  @JsonResponse('Say that a notice has been seen to', ShopifySync)
  async dismiss(@PathId() id: string): Promise<ShopifySync> {
    if (this.config.shopify) await this.store.dismiss(id);
    return this.sync();
  }

  @Post('webhooks')
  @Public()
  @ApiBody({ schema: { type: 'object', description: 'A Shopify webhook' } })
  @JsonResponse("Take one of Shopify's signed webhooks as a hint to read its record again", WebhookReceipt)
  async receive(
    @Body() text?: string,
    @Headers('x-shopify-hmac-sha256') signature?: string,
    @Headers('x-shopify-topic') topic?: string,
    @Headers('x-shopify-shop-domain') shop?: string,
  ): Promise<WebhookReceipt> {
    const body = this.verified(text ?? '', signature ?? '');
    // One app, with one secret, may be installed in several shops.
    if (shop !== this.config.shopify?.shop) return { received: true };
    const [notice, hint] = [noticeIn(topic ?? '', body), hintIn(topic ?? '', body)];
    if (notice) await this.store.raise(notice);
    if (hint) this.worker.hint(...hint);
    return { received: true };
  }

  private verified(text: string, signature: string): unknown {
    const secret = this.config.shopify?.clientSecret;
    if (secret === undefined)
      throw new Problem(
        404,
        'webhooks_not_configured',
        'Webhooks need SHOPIFY_SHOP and SHOPIFY_CLIENT_SECRET.',
      );
    const [given, expected] = [
      Buffer.from(signature, 'base64'),
      createHmac('sha256', secret).update(text).digest(),
    ];
    if (given.length !== expected.length || !timingSafeEqual(given, expected))
      throw new Problem(
        401,
        'invalid_signature',
        "X-Shopify-Hmac-SHA256 must sign this body with the app's client secret.",
      );
    try {
      return JSON.parse(text);
    } catch {
      throw new Problem(400, 'malformed_request', 'The body is not JSON.');
    }
  }
}
