import { Body, Controller, Headers, Post } from '@nestjs/common';
import { ApiBody, ApiTags } from '@nestjs/swagger';
import { WebhookReceipt } from '@redress/api';
import { JsonResponse, Problem, Public } from '@redress/platform';
import Stripe from 'stripe';
import { Charges } from '../charges/charges.store';
import { promptIn, recordPrompt } from './prompts';
import { WebhookConfig } from './webhooks.config';

const TOLERANCE_SECONDS = 300;
const CAUSE = { actor: 'gateway:stripe' };

@ApiTags('payments')
@Controller('v1/webhooks/stripe')
export class WebhooksController {
  constructor(
    private readonly charges: Charges,
    private readonly config: WebhookConfig,
  ) {}

  @Post()
  @Public()
  @ApiBody({ schema: { type: 'object', description: 'A Stripe event' } })
  @JsonResponse("Take one of Stripe's signed events as a prompt to check its charge", WebhookReceipt)
  async receive(
    @Body() text?: string,
    @Headers('stripe-signature') signature?: string,
  ): Promise<WebhookReceipt> {
    const prompt = promptIn(this.verified(text ?? '', signature ?? ''));
    if (prompt) {
      for (const id of prompt.paymentIds)
        await this.charges.decide(id, CAUSE, (charge) => recordPrompt(charge, prompt));
    }
    return { received: true };
  }

  private verified(text: string, signature: string): unknown {
    const { stripeSecret } = this.config;
    if (stripeSecret === undefined) {
      throw new Problem(
        404,
        'webhooks_not_configured',
        'Webhooks need REDRESS_GATEWAY=stripe and STRIPE_WEBHOOK_SECRET.',
      );
    }
    try {
      return Stripe.webhooks.constructEvent(text, signature, stripeSecret, TOLERANCE_SECONDS);
    } catch (error) {
      if (error instanceof Stripe.errors.StripeSignatureVerificationError) {
        const detail = `Stripe-Signature must sign this body with the endpoint's secret, at most ${TOLERANCE_SECONDS} seconds ago.`;
        throw new Problem(400, 'invalid_signature', detail);
      }
      throw new Problem(
        400,
        'malformed_request',
        'The request is not a signed Stripe snapshot event in JSON.',
      );
    }
  }
}
