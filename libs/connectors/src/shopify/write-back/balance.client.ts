// What an edit or an exchange costs. The customer pays Shopify, by its invoice, and the goods are held until then.
import { Id, ListOf, Nested, formatMoney } from '@redress/contracts';
import { balanceOf, Node, PAGE, pageOf, type Page } from '@redress/shopify';
import { readStanding, type Standing } from './order.client';
import { DONE, ERRORS, LeftToStaff, change, type Progress, type Writing } from './writing.client';

const UNPAID = 'AWAITING_PAYMENT';

const READ_SENDINGS = `query ($id: ID!) {
  order(id: $id) { fulfillmentOrders(first: 25) { nodes { id status fulfillmentHolds { id reason } } ${PAGE} } }
}`;

const HOLD = `mutation ($id: ID!, $handle: String!) {
  result: fulfillmentOrderHold(id: $id, fulfillmentHold: { reason: ${UNPAID}, handle: $handle }) { ${ERRORS} }
}`;

const RELEASE = `mutation ($id: ID!, $holdIds: [ID!]!) {
  result: fulfillmentOrderReleaseHold(id: $id, holdIds: $holdIds) { ${ERRORS} }
}`;

const INVOICE = `mutation ($id: ID!) { result: orderInvoiceSend(id: $id) { ${ERRORS} } }`;

class Hold extends Node {
  @Id() reason!: string;
}

/** Shopify calls it a fulfillment order. */
class Sending extends Node {
  @Id() status!: string;
  @ListOf(Hold) fulfillmentHolds!: Hold[];
}

class WithSendings {
  @Nested(pageOf(Sending)) fulfillmentOrders!: Page<Sending>;
}

class SendingsRead {
  @Nested(WithSendings) order!: WithSendings;
}

export const outstandingOn = ({ totalOutstandingSet }: Standing): number => balanceOf(totalOutstandingSet);

const unpaidHoldsOf = ({ fulfillmentHolds }: Sending): string[] =>
  fulfillmentHolds.filter(({ reason }) => reason === UNPAID).map(({ id }) => id);

const agreedIn = ({ balanceDue = 0, refundFollows = 0 }: Writing['action']): number =>
  balanceDue - refundFollows;

/** The discount that brings the new goods from today's price to the offer's. Both figures include tax. */
export const percentOff = ({ action }: Writing, newGoods: number, difference: number): number =>
  difference > agreedIn(action) && newGoods > 0
    ? Math.min(100, (100 * (difference - agreedIn(action))) / newGoods)
    : 0;

/** Shopify works out tax and rounding for itself, so its own figure is checked before anything changes. */
export function requireAgreedPrice({ action }: Writing, order: Standing, difference: number): void {
  const { balanceDue = 0, currency } = action;
  const [agreed, outstanding] = [agreedIn(action), outstandingOn(order)];
  const money = (amount: number): string => formatMoney({ amount, currency });
  if (difference !== agreed)
    throw new LeftToStaff(
      `Shopify would change the total by ${money(difference)}, and the customer agreed to ${money(agreed)}. Nothing was changed.`,
    );
  // One change's refund would otherwise pass for another's payment.
  if (outstanding > 0 || (balanceDue > 0 && outstanding < 0))
    throw new LeftToStaff(`The order has a balance of ${money(outstanding)} already. Nothing was changed.`);
}

export async function holdUntilPaid(writing: Writing): Promise<void> {
  await writing.remember({ isHeld: true });
  for (const sending of await unsent(writing))
    if (unpaidHoldsOf(sending).length === 0)
      await change(writing.shopify, HOLD, { id: sending.id, handle: writing.action.id });
}

/** Ends an action whose change has been made in Shopify. */
export async function settleBalance(writing: Writing): Promise<Progress> {
  const { shopify, orderId, action, memo } = writing;
  const { balanceDue = 0, currency } = action;
  await writing.remember({ isChanged: true });
  if (balanceDue === 0) return DONE;
  const order = await readStanding(writing);
  if (order.cancelledAt) throw new LeftToStaff('It has been cancelled there since.');
  const outstanding = outstandingOn(order);
  if (outstanding <= 0) {
    await release(writing);
    return DONE;
  }
  await holdUntilPaid(writing);
  const owed = formatMoney({ amount: outstanding, currency });
  if (!memo.isInvoiced) {
    if (outstanding !== balanceDue)
      throw new LeftToStaff(`It is on hold, but Shopify asks for ${owed}. No invoice was sent.`);
    await change(shopify, INVOICE, { id: orderId });
    await writing.remember({ isInvoiced: true });
  }
  return {
    outcome: 'waiting',
    note: `It is on hold until Shopify's invoice for ${owed} is paid.`,
  };
}

/** For an action that the connector no longer works on. Staff who answer `done` say that they have collected the balance. */
export async function releaseIfPaid(writing: Writing): Promise<void> {
  const isHeld = (await unsent(writing)).some((sending) => unpaidHoldsOf(sending).length > 0);
  const isOwed = isHeld && writing.action.status !== 'done' && outstandingOn(await readStanding(writing)) > 0;
  if (!isOwed) await release(writing);
}

async function release(writing: Writing): Promise<void> {
  for (const sending of await unsent(writing)) {
    const holdIds = unpaidHoldsOf(sending);
    if (holdIds.length > 0) await change(writing.shopify, RELEASE, { id: sending.id, holdIds });
  }
  await writing.remember({ isHeld: false });
}

async function unsent({ shopify, orderId: id }: Writing): Promise<Sending[]> {
  const { nodes, pageInfo } = (await shopify.query(SendingsRead, READ_SENDINGS, { id })).order
    .fulfillmentOrders;
  if (pageInfo.hasNextPage) throw new LeftToStaff('The order has too many fulfillment orders to hold.');
  return nodes.filter(({ status }) => !['CLOSED', 'CANCELLED'].includes(status));
}
