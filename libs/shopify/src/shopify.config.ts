import { ConfigError, type Settings } from '@redress/platform';

export interface ShopifyConfig {
  /** A name such as `acme.myshopify.com`. */
  shop: string;
  origin: URL;
  /** An older app's fixed token, or the id with which a newer one asks for tokens. */
  access: { token: string } | { clientId: string; clientSecret: string };
  /** Shopify signs its webhooks with it. */
  clientSecret?: string;
}

/** Takes the shop's name, its domain, or the address of its admin as a browser shows it. */
function shopIn(text: string): string {
  const address = text
    .trim()
    .toLowerCase()
    .replace(/^https?:\/\//, '');
  const [, name] =
    /^admin\.shopify\.com\/store\/([a-z\d][a-z\d-]*)(?:\/|$)/.exec(address) ??
    /^([a-z\d][a-z\d-]*)(?:$|\.myshopify\.com(?:\/|$))/.exec(address) ??
    [];
  if (name !== undefined) return `${name}.myshopify.com`;
  throw new ConfigError("SHOPIFY_SHOP must be the shop's myshopify.com name, such as acme.myshopify.com.");
}

/** Shopify's settings, or undefined where no shop is connected. */
export function shopifyConfigIn(settings: Settings): ShopifyConfig | undefined {
  const named = settings.optional('SHOPIFY_SHOP');
  if (named === undefined) return undefined;
  const shop = shopIn(named);
  const token = settings.optional('SHOPIFY_ACCESS_TOKEN');
  const because = 'SHOPIFY_SHOP is set, and SHOPIFY_ACCESS_TOKEN is not';
  return {
    shop,
    origin: settings.endpoint('SHOPIFY_API_URL') ?? new URL(`https://${shop}`),
    access:
      token === undefined
        ? {
            clientId: settings.required('SHOPIFY_CLIENT_ID', because),
            clientSecret: settings.required('SHOPIFY_CLIENT_SECRET', because),
          }
        : { token },
    clientSecret: settings.optional('SHOPIFY_CLIENT_SECRET'),
  };
}
