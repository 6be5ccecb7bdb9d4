import { Injectable } from '@nestjs/common';
import { SECOND } from '@redress/contracts';
import { Settings } from '@redress/platform';
import { shopifyConfigIn, type ShopifyConfig } from '@redress/shopify';

@Injectable()
export class SyncConfig {
  readonly shopify?: ShopifyConfig;
  readonly pollMs: number;
  readonly assumeTransitDays?: number;
  /** Refunds are only pretended, so nothing is changed in the shop either. */
  readonly isTrial: boolean;

  constructor(settings: Settings) {
    this.shopify = shopifyConfigIn(settings);
    this.pollMs = (settings.integer('SHOPIFY_POLL_SECONDS', 1, 3600) ?? 60) * SECOND;
    this.assumeTransitDays = settings.integer('SHOPIFY_ASSUME_TRANSIT_DAYS', 0, 29);
    this.isTrial = !this.shopify || settings.required('REDRESS_GATEWAY', 'SHOPIFY_SHOP is set') === 'sandbox';
  }
}
