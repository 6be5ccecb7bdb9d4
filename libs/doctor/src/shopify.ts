import type { Settings } from '@redress/platform';
import { ShopifyClient, checkScopes, shopifyConfigIn } from '@redress/shopify';
import { ok, warning, type Finding } from './finding';

export async function checkShopify(settings: Settings): Promise<Finding[]> {
  const config = shopifyConfigIn(settings);
  if (!config) return [ok('No shop is connected.')];
  const lack = await checkScopes(new ShopifyClient(config));
  const found = ok(`${config.shop} lets Redress read orders and products, and refund.`);
  return lack ? [found, warning(lack, 'Ask Shopify for that scope, in the settings of the app.')] : [found];
}
