import { Injectable } from '@nestjs/common';
import { Settings } from '@redress/platform';

@Injectable()
export class WebhooksConfig {
  readonly allowsPrivate: boolean;

  constructor(settings: Settings) {
    this.allowsPrivate = settings.oneOf('REDRESS_WEBHOOKS_ALLOW_PRIVATE', ['true', 'false']) === 'true';
  }
}
