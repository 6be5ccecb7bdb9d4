import { Injectable } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import type { FastifyInstance } from 'fastify';
import { Settings } from '../config/settings';

/** Where this process reaches Redress's whole public API: a cluster's proxy, or in the embedded shape itself. */
@Injectable()
export class ApiAddress {
  private readonly configured?: URL;

  constructor(
    settings: Settings,
    private readonly host: HttpAdapterHost,
  ) {
    this.configured = settings.endpoint('REDRESS_API_URL');
  }

  get isConfigured(): boolean {
    return this.configured !== undefined;
  }

  get url(): string {
    return this.configured?.origin ?? this.host.httpAdapter.getInstance<FastifyInstance>().listeningOrigin;
  }
}
