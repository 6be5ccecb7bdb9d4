import { Injectable } from '@nestjs/common';
import { Settings } from '@redress/platform';

@Injectable()
export class WebhookConfig {
  /** With no secret, no webhooks are taken. */
  readonly stripeSecret?: string;

  constructor(settings: Settings) {
    const isStripe = settings.optional('REDRESS_GATEWAY') === 'stripe';
    this.stripeSecret = isStripe ? settings.optional('STRIPE_WEBHOOK_SECRET') : undefined;
  }
}
