// What `redress connect shopify` asks of the shop.
import { Count, Id, ListOf, Nested, Text } from '@redress/contracts';
import { nodesOf, UserError, type Nodes, type ShopifyClient } from '@redress/shopify';
import { changedSince, type Resource } from './feed.mapper';
import { TOPICS } from './webhooks.mapper';

class Subscription {
  @Id() topic!: string;
  @Text() uri!: string;
}

class SubscriptionsListed {
  @Nested(nodesOf(Subscription)) webhookSubscriptions!: Nodes<Subscription>;
}

class Outcome {
  @ListOf(UserError) userErrors!: UserError[];
}

class Subscribed {
  @Nested(Outcome) webhookSubscriptionCreate!: Outcome;
}

class Total {
  @Count() count!: number;
}

class Counted {
  @Nested(Total) total!: Total;
}

const SUBSCRIBE = `mutation ($topic: WebhookSubscriptionTopic!, $subscription: WebhookSubscriptionInput!) {
  webhookSubscriptionCreate(topic: $topic, webhookSubscription: $subscription) { userErrors { message } }
}`;

/** Adds the subscriptions that are missing. A webhook is only a hint, so it is asked to carry no personal data. */
export async function subscribeToShopify(shopify: ShopifyClient, publicUrl: URL): Promise<void> {
  const uri = `${publicUrl.href.replace(/\/$/, '')}/v1/shopify/webhooks`;
  const listed = await shopify.query(
    SubscriptionsListed,
    '{ webhookSubscriptions(first: 250) { nodes { topic uri } } }',
  );
  const have = listed.webhookSubscriptions.nodes.filter((each) => each.uri === uri).map(({ topic }) => topic);
  const subscription = { uri, includeFields: ['id', 'order_id', 'updated_at'] };
  for (const topic of TOPICS.filter((each) => !have.includes(each))) {
    const answer = await shopify.query(Subscribed, SUBSCRIBE, { topic, subscription });
    const [refusal] = answer.webhookSubscriptionCreate.userErrors;
    if (refusal) throw new Error(`Shopify will not send ${topic} to ${uri}: ${refusal.message}`);
  }
}

export async function countChanged(
  shopify: ShopifyClient,
  resource: Resource,
  since?: string,
): Promise<number> {
  const query = `query ($search: String) { total: ${resource}Count(query: $search, limit: null) { count } }`;
  return (await shopify.query(Counted, query, { search: changedSince(since) })).total.count;
}
