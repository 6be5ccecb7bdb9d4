import { Webhook } from 'standardwebhooks';
import type { OutboundMessage } from './messages';

type RequestHeaders = Headers | Record<string, string | string[] | undefined>;

const SIGNED_HEADERS = ['webhook-id', 'webhook-timestamp', 'webhook-signature'];

/** Taken on trust, once its signature holds. */
const messageIn = (json: string): Promise<OutboundMessage> => Promise.resolve(json).then(JSON.parse);

/** Gives the message, or rejects unless the endpoint's secret signed this very body within the last five minutes. */
export async function verifyWebhook(
  secret: string,
  headers: RequestHeaders,
  rawBody: string,
): Promise<OutboundMessage> {
  const valueOf = (name: string): string =>
    String((headers instanceof Headers ? headers.get(name) : headers[name]) ?? '');
  new Webhook(secret).verify(
    rawBody,
    Object.fromEntries(SIGNED_HEADERS.map((name) => [name, valueOf(name)])),
  );
  return messageIn(rawBody);
}
