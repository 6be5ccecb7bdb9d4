// A reshipment is a free order of its own. It begins as a draft, which ships nothing and can be completed only once.
import { Id, Nested, Texts } from '@redress/contracts';
import { MONEY, MoneyBag, moneyOf, Node, nodesOf, type Nodes } from '@redress/shopify';
import { IsOptional } from 'class-validator';
import { RESHIPMENT_TAG } from '../graph-order.mapper';
import { readBooks, requireNoNewRefund } from './books.client';
import { readLines, variantsToSend } from './lines.client';
import { readStanding } from './order.client';
import { DONE, ERRORS, LeftToStaff, change, make, type Progress, type Writing } from './writing.client';

const DRAFT = `id status tags totalPriceSet ${MONEY}`;
const READ_DRAFT = `query ($id: ID!) { draftOrder(id: $id) { ${DRAFT} } }`;
const FIND_DRAFTS = `query ($search: String!) { draftOrders(first: 10, query: $search) { nodes { ${DRAFT} } } }`;
const CREATE = `mutation ($input: DraftOrderInput!) { result: draftOrderCreate(input: $input) { made: draftOrder { id } ${ERRORS} } }`;
const COMPLETE = `mutation ($id: ID!) { result: draftOrderComplete(id: $id) { ${ERRORS} } }`;

class Draft extends Node {
  @Id() status!: string;
  @Texts() tags!: string[];
  @Nested(MoneyBag) totalPriceSet!: MoneyBag;
}

class DraftRead {
  @IsOptional() @Nested(Draft) draftOrder?: Draft;
}

class DraftsFound {
  @Nested(nodesOf(Draft)) draftOrders!: Nodes<Draft>;
}

const isCompleted = ({ status }: Draft): boolean => status === 'COMPLETED';

export async function reship(writing: Writing): Promise<Progress> {
  const { shopify, action, memo } = writing;
  if (action.balanceDue)
    throw new LeftToStaff('A balance is due, and the action does not say which goods come back.');
  const id = memo.staged ?? (await findDraft(writing)) ?? (await createDraft(writing));
  await writing.remember({ staged: id });
  const { draftOrder: draft } = await shopify.query(DraftRead, READ_DRAFT, { id });
  if (!draft) throw new LeftToStaff("The reshipment's draft order has been deleted in Shopify.");
  if (isCompleted(draft)) return DONE;
  if (moneyOf(draft.totalPriceSet).amount !== 0)
    throw new LeftToStaff("The reshipment's draft order in Shopify is not free, and has not been completed.");
  requireNoNewRefund(writing, await readBooks(writing));
  await change(shopify, COMPLETE, { id });
  return DONE;
}

/** Shopify's search trails its records, and a draft that it misses is merely left over. */
async function findDraft({ shopify, action }: Writing): Promise<string | undefined> {
  const found = await shopify.query(DraftsFound, FIND_DRAFTS, { search: `tag:${JSON.stringify(action.id)}` });
  const own = found.draftOrders.nodes.filter(({ tags }) => tags.includes(action.id));
  return (own.find(isCompleted) ?? own[0])?.id;
}

async function createDraft(writing: Writing): Promise<string> {
  const { shopify, action } = writing;
  const { email, customer, shippingAddress } = await readStanding(writing);
  if (!shippingAddress) throw new LeftToStaff('The order has no shipping address in Shopify.');
  const title = `Reshipment for order ${action.orderId ?? ''}`;
  const input = {
    email,
    purchasingEntity: customer && { customerId: customer.id },
    shippingAddress,
    lineItems: await variantsToSend(writing, await readLines(writing)),
    appliedDiscount: { title, value: 100, valueType: 'PERCENTAGE' },
    note: title,
    tags: [RESHIPMENT_TAG, action.id],
  };
  return make(shopify, CREATE, { input });
}
