import type { Provider } from '@nestjs/common';
import type { Settings } from '@redress/platform';

export class WebhookConfig {
  /** Absent: no webhooks are taken. */
  constructor(readonly stripeSecret?: string) {}
}

export function configureWebhooks(settings: Settings): Provider {
  const isStripe = settings.optional('REDRESS_GATEWAY') === 'stripe';
  const secret = isStripe ? settings.optional('STRIPE_WEBHOOK_SECRET') : undefined;
  return { provide: WebhookConfig, useValue: new WebhookConfig(secret) };
}
