// An edit is staged first, which changes nothing. A staged edit can be committed only once.
import { Count, Nested, countBySku, type Units } from '@redress/contracts';
import { skuOf } from '@redress/shop-records';
import { MONEY, MoneyBag, balanceOf, Node, nodesOf, Words, type Nodes } from '@redress/shopify';
import { IsOptional } from 'class-validator';
import {
  holdUntilPaid,
  outstandingOn,
  percentOff,
  requireAgreedPrice,
  settleBalance,
} from './balance.client';
import { readLines, takenFrom, variantsToSend, type Line } from './lines.client';
import { readStanding, refusalIfUnderWay, type Standing } from './order.client';
import { ERRORS, LeftToStaff, change, make, markOf, type Progress, type Writing } from './writing.client';

const BEGIN = `mutation ($id: ID!) { result: orderEditBegin(id: $id) { made: calculatedOrder { id } ${ERRORS} } }`;

const READ_STAGED = `query ($id: ID!) {
  staged: node(id: $id) {
    ... on CalculatedOrder {
      totalOutstandingSet ${MONEY}
      lineItems(first: 50) { nodes { id sku title variantTitle editableQuantity } }
    }
  }
}`;

const SET_QUANTITY = `mutation ($id: ID!, $lineItemId: ID!, $quantity: Int!) {
  result: orderEditSetQuantity(id: $id, lineItemId: $lineItemId, quantity: $quantity, restock: true) { ${ERRORS} }
}`;

const ADD = `mutation ($id: ID!, $variantId: ID!, $quantity: Int!) {
  result: orderEditAddVariant(id: $id, variantId: $variantId, quantity: $quantity, allowDuplicates: true) {
    made: calculatedLineItem { id } ${ERRORS}
  }
}`;

const DISCOUNT = `mutation ($id: ID!, $lineItemId: ID!, $percent: Float!) {
  result: orderEditAddLineItemDiscount(id: $id, lineItemId: $lineItemId, discount: { percentValue: $percent }) { ${ERRORS} }
}`;

const COMMIT = `mutation ($id: ID!, $note: String!) {
  result: orderEditCommit(id: $id, notifyCustomer: false, staffNote: $note) { ${ERRORS} }
}`;

class StagedLine extends Node {
  @IsOptional() @Words() sku?: string;
  @Words() title!: string;
  @IsOptional() @Words() variantTitle?: string;
  @Count() editableQuantity!: number;
}

class Staged {
  @Nested(MoneyBag) totalOutstandingSet!: MoneyBag;
  @Nested(nodesOf(StagedLine)) lineItems!: Nodes<StagedLine>;
}

class StagedRead {
  @Nested(Staged) staged!: Staged;
}

export async function editLines(writing: Writing): Promise<Progress> {
  const { shopify, action, memo } = writing;
  const order = await readStanding(writing);
  const lines = await readLines(writing);
  const state = stateOf(lines, action);
  if (state === 'edited') return settleBalance(writing);
  if (state === 'other')
    throw new LeftToStaff("The order's lines in Shopify are neither the old ones nor the new.");
  const refusal = refusalIfUnderWay(order);
  if (refusal) return refusal;

  const id = memo.staged ?? (await stage(writing, order, lines));
  await writing.remember({ staged: id });
  if (action.balanceDue) await holdUntilPaid(writing);
  await change(shopify, COMMIT, { id, note: markOf(writing) });
  return settleBalance(writing);
}

/** Only the SKUs that the edit touches count, since Redress has lines for fees that Shopify has not. */
function stateOf(
  lines: readonly Units[],
  { linesBefore = [], removes = [], items = [] }: Writing['action'],
): 'unedited' | 'edited' | 'other' {
  const touched = [...removes, ...items].map(({ sku }) => sku);
  const areAlike = (a: readonly Units[], b: readonly Units[]): boolean =>
    touched.every((sku) => (countBySku(a).get(sku) ?? 0) === (countBySku(b).get(sku) ?? 0));
  if (areAlike([...lines, ...removes], [...linesBefore, ...items])) return 'edited';
  return areAlike(lines, linesBefore) ? 'unedited' : 'other';
}

async function stage(writing: Writing, order: Standing, lines: readonly Line[]): Promise<string> {
  const { shopify, orderId, action } = writing;
  const { removes = [] } = action;
  const id = await make(shopify, BEGIN, { id: orderId });
  const read = async (): Promise<Staged> => (await shopify.query(StagedRead, READ_STAGED, { id })).staged;

  const editable = (await read()).lineItems.nodes.map((line) => ({
    lineItemId: line.id,
    sku: skuOf(line.sku, [line.title, line.variantTitle].filter(Boolean).join(' - ')),
    quantity: line.editableQuantity,
  }));
  for (const [{ lineItemId, quantity }, count] of takenFrom(editable, removes))
    await change(shopify, SET_QUANTITY, { id, lineItemId, quantity: quantity - count });

  const difference = async (): Promise<number> =>
    balanceOf((await read()).totalOutstandingSet) - outstandingOn(order);
  const afterRemoving = await difference();
  const added: string[] = [];
  for (const variant of await variantsToSend(writing, lines))
    added.push(await make(shopify, ADD, { id, ...variant }));
  const afterAdding = await difference();
  const percent = percentOff(writing, afterAdding - afterRemoving, afterAdding);
  if (percent > 0)
    for (const lineItemId of added) await change(shopify, DISCOUNT, { id, lineItemId, percent });
  requireAgreedPrice(writing, order, await difference());
  return id;
}
