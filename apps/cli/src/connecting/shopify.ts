import { setTimeout as sleep } from 'node:timers/promises';
import { countChanged, subscribeToShopify } from '@redress/connectors';
import { SECOND } from '@redress/contracts';
import { ConfigError, Settings } from '@redress/platform';
import type { ApiClient } from '@redress/sdk';
import { ShopifyClient, checkScopes, shopifyConfigIn } from '@redress/shopify';
import { clearBar, counted, drawBar, printable } from '@redress/terminal';

const NOUNS = { products: 'product', orders: 'order' };

export async function connectShopify(api: ApiClient): Promise<void> {
  const settings = new Settings(process.env);
  const config = shopifyConfigIn(settings);
  if (!config)
    throw new ConfigError(
      'Set SHOPIFY_SHOP, SHOPIFY_CLIENT_ID and SHOPIFY_CLIENT_SECRET, as for the server.',
    );
  const shopify = new ShopifyClient(config);
  const lack = await checkScopes(shopify);
  console.log(`${config.shop} grants the scopes that Redress needs.${lack ? ` ${lack}` : ''}`);
  if ((await api.call('GET /v1/shopify/sync', {})).shop !== config.shop)
    throw new ConfigError(
      `The server is not connected to ${config.shop}. Start it with the same SHOPIFY_ variables.`,
    );

  const publicUrl = settings.endpoint('REDRESS_PUBLIC_URL');
  if (publicUrl && config.clientSecret) {
    await subscribeToShopify(shopify, publicUrl);
    console.log(`Shopify sends webhooks to ${publicUrl.host}.`);
  } else
    console.log(
      'Changes are found by polling. Webhooks need both REDRESS_PUBLIC_URL and SHOPIFY_CLIENT_SECRET.',
    );

  await follow('products', api, shopify).finally(clearBar);
  await follow('orders', api, shopify).finally(clearBar);
  const failed = (await api.call('GET /v1/shopify/sync', {})).notices.filter(
    ({ kind }) => kind === 'not_loaded',
  );
  for (const { text } of failed) console.error(printable(text));
  if (failed.length > 0) process.exitCode = 1;
}

/** The server does the loading, so it goes on if this command is stopped, and resumes after a restart. */
async function follow(resource: keyof typeof NOUNS, api: ApiClient, shopify: ShopifyClient): Promise<void> {
  const total = await countChanged(shopify, resource);
  for (;;) {
    const { readUpTo, caughtUpAt, failure } = (await api.call('GET /v1/shopify/sync', {}))[resource];
    if (failure)
      throw new ConfigError(`The server cannot load the ${resource}, and will keep trying. ${failure}`);
    if (caughtUpAt) break;
    const done = Math.max(0, total - (await countChanged(shopify, resource, readUpTo)));
    drawBar(done / Math.max(total, 1), `${done.toLocaleString('en')} of ${counted(total, NOUNS[resource])}`);
    await sleep(SECOND);
  }
  clearBar();
  console.log(`Read ${counted(total, NOUNS[resource])}.`);
}
