import { isNativeError } from 'node:util/types';
import Stripe from 'stripe';

const isClosedConnection = (error: unknown): boolean =>
  isNativeError(error) &&
  'code' in error &&
  Stripe.HttpClient.CONNECTION_CLOSED_ERROR_CODES.includes(String(error.code));

/**
 * The SDK sends a request again after a closed connection, even with retries off, and shows only the second answer.
 * A refusal would then hide that the first had paid. It goes by the error's code, so a POST's error loses that here.
 */
export function postingOnce(): Stripe.HttpClient {
  const client = Stripe.createNodeHttpClient();
  return {
    getClientName: () => client.getClientName(),
    async makeRequest(host, port, path, method, ...rest) {
      try {
        return await client.makeRequest(host, port, path, method, ...rest);
      } catch (error) {
        if (method !== 'POST' || !isClosedConnection(error)) throw error;
        throw new Error('The connection closed before Stripe answered', { cause: error });
      }
    },
  };
}
