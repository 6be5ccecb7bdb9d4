import { request as httpRequest, type IncomingMessage } from 'node:http';
import { request as httpsRequest } from 'node:https';
import { addAbortSignal } from 'node:stream';
import { Injectable } from '@nestjs/common';
import { HOUR, SECOND } from '@redress/contracts';
import { Webhook } from 'standardwebhooks';
import { PrivateAddress, namesPrivateAddress, publicLookup } from './addresses.guard';
import type { Answer } from './delivery';
import { WebhooksConfig } from './webhooks.config';

const TIMEOUT_MS = 20 * SECOND;
const LONGEST_RETRY_AFTER_MS = HOUR;

interface Posting {
  url: string;
  secrets: string[];
  id: string;
  body: string;
}

function headersFor({ secrets, id, body }: Posting): Record<string, string> {
  const now = new Date();
  return {
    'content-type': 'application/cloudevents+json',
    'user-agent': 'Redress',
    'webhook-id': id,
    'webhook-timestamp': String(Math.floor(now.getTime() / SECOND)),
    'webhook-signature': secrets.map((secret) => new Webhook(secret).sign(id, now, body)).join(' '),
  };
}

function waitIn(retryAfter = ''): number | undefined {
  const ms = /^\d+$/.test(retryAfter) ? Number(retryAfter) * SECOND : Date.parse(retryAfter) - Date.now();
  return ms > 0 ? Math.min(ms, LONGEST_RETRY_AFTER_MS) : undefined;
}

function causeOf(error: unknown): string {
  if (error instanceof PrivateAddress) return error.message;
  const code = error instanceof Error && 'code' in error ? String(error.code) : 'unknown';
  return code === 'ABORT_ERR' ? `No answer within ${TIMEOUT_MS / SECOND} seconds` : `No connection (${code})`;
}

/** Posts as Standard Webhooks. Node's own client follows no redirect, and the answer's body is never read. */
@Injectable()
export class WebhookClient {
  constructor(private readonly config: WebhooksConfig) {}

  async post(posting: Posting, stopping: AbortSignal): Promise<Answer> {
    const url = new URL(posting.url);
    const isGuarded = !this.config.allowsPrivate;
    if (isGuarded && namesPrivateAddress(url)) return { error: new PrivateAddress().message };
    const request = (url.protocol === 'https:' ? httpsRequest : httpRequest)(url, {
      method: 'POST',
      headers: headersFor(posting),
      agent: false,
      lookup: isGuarded ? publicLookup : undefined,
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    try {
      const { statusCode, headers } = await new Promise<IncomingMessage>((resolve, reject) => {
        addAbortSignal(stopping, request.on('response', resolve).on('error', reject)).end(posting.body);
      });
      return { httpStatus: statusCode, retryAfterMs: waitIn(headers['retry-after']) };
    } catch (error) {
      return { error: causeOf(error) };
    } finally {
      request.destroy();
    }
  }
}
