// An exchange is a return with new goods on it. Opening the return ships nothing, and its lines can be processed only once.
import { Count, Id, ListOf, Nested, sum } from '@redress/contracts';
import {
  MONEY,
  MoneyBag,
  balanceOf,
  Node,
  nodesOf,
  PAGE,
  pageOf,
  Words,
  type Nodes,
  type Page,
} from '@redress/shopify';
import { percentOff, requireAgreedPrice, settleBalance } from './balance.client';
import { readBooks, requireNoNewRefund } from './books.client';
import { readLines, takenFrom, variantsToSend, type Line } from './lines.client';
import { readStanding, type Standing } from './order.client';
import { ERRORS, LeftToStaff, change, markOf, type Progress, type Writing } from './writing.client';

const READ_RETURNS = `query ($id: ID!) {
  order(id: $id) {
    returns(first: 10) {
      nodes {
        id status
        back: returnLineItems(first: 25) { nodes { id quantity: unprocessedQuantity note: returnReasonNote } }
        out: exchangeLineItems(first: 25) { nodes { id quantity: unprocessedQuantity } }
      }
      ${PAGE}
    }
  }
}`;

const READ_RETURNABLE = `query ($id: ID!) {
  parcels: returnableFulfillments(orderId: $id, first: 5) {
    nodes { lines: returnableFulfillmentLineItems(first: 50) { nodes { quantity sent: fulfillmentLineItem { id lineItem { id } } } } }
  }
}`;

const PRICE = `subtotalSet ${MONEY} totalTaxSet ${MONEY}`;

const PREVIEW = `query ($input: CalculateReturnInput!) {
  preview: returnCalculate(input: $input) { returnLineItems { ${PRICE} } exchangeLineItems { ${PRICE} } }
}`;

const CREATE = `mutation ($input: ReturnInput!) { result: returnCreate(returnInput: $input) { ${ERRORS} } }`;
const PROCESS = `mutation ($input: ReturnProcessInput!) { result: returnProcess(input: $input) { ${ERRORS} } }`;

class Unprocessed extends Node {
  @Count() quantity!: number;
}

class ComingBack extends Unprocessed {
  @Words() note!: string;
}

class Return extends Node {
  @Id() status!: string;
  @Nested(nodesOf(ComingBack)) back!: Nodes<ComingBack>;
  @Nested(nodesOf(Unprocessed)) out!: Nodes<Unprocessed>;
}

class WithReturns {
  @Nested(pageOf(Return)) returns!: Page<Return>;
}

class ReturnsRead {
  @Nested(WithReturns) order!: WithReturns;
}

class Sent extends Node {
  @Nested(Node) lineItem!: Node;
}

class Returnable {
  @Count() quantity!: number;
  @Nested(Sent) sent!: Sent;
}

class Parcel {
  @Nested(nodesOf(Returnable)) lines!: Nodes<Returnable>;
}

class ReturnableRead {
  @Nested(nodesOf(Parcel)) parcels!: Nodes<Parcel>;
}

class Priced {
  @Nested(MoneyBag) subtotalSet!: MoneyBag;
  @Nested(MoneyBag) totalTaxSet!: MoneyBag;
}

class Preview {
  @ListOf(Priced) returnLineItems!: Priced[];
  @ListOf(Priced) exchangeLineItems!: Priced[];
}

class Previewed {
  @Nested(Preview) preview!: Preview;
}

const isProcessed = ({ status, out }: Return): boolean =>
  ['OPEN', 'CLOSED'].includes(status) &&
  out.nodes.length > 0 &&
  out.nodes.every(({ quantity }) => quantity === 0);

export async function exchange(writing: Writing): Promise<Progress> {
  const own = (await findReturn(writing)) ?? (await openReturn(writing));
  await writing.remember({ isChanged: true });
  if (!isProcessed(own)) await processReturn(writing, own);
  return settleBalance(writing);
}

/** A call that was given up on may yet have opened a second one, which is never processed. */
async function findReturn(writing: Writing): Promise<Return | undefined> {
  const { returns } = (await writing.shopify.query(ReturnsRead, READ_RETURNS, { id: writing.orderId })).order;
  if (returns.pageInfo.hasNextPage)
    throw new LeftToStaff('The order has more returns than can be read at once.');
  const own = returns.nodes.filter(({ back }) => back.nodes.some(({ note }) => note === markOf(writing)));
  return own.find(isProcessed) ?? own[0];
}

async function openReturn(writing: Writing): Promise<Return> {
  const { shopify, orderId, action } = writing;
  requireNoNewRefund(writing, await readBooks(writing));
  const order = await readStanding(writing);
  const lines = await readLines(writing);
  const taken = takenFrom(await returnableLines(writing, lines), action.replaces ?? []);
  const back = taken.map(([{ id }, quantity]) => ({ fulfillmentLineItemId: id, quantity }));
  const preview = async (exchangeLineItems: object[]): Promise<{ newGoods: number; difference: number }> => {
    const input = { orderId, returnLineItems: back, exchangeLineItems };
    return figuresOf((await shopify.query(Previewed, PREVIEW, { input })).preview, order);
  };

  const variants = await variantsToSend(writing, lines);
  const { newGoods, difference } = await preview(variants);
  const percentage = percentOff(writing, newGoods, difference);
  const appliedDiscount = percentage > 0 ? { value: { percentage } } : undefined;
  const exchangeLineItems = variants.map((variant) => ({ ...variant, appliedDiscount }));
  requireAgreedPrice(writing, order, (await preview(exchangeLineItems)).difference);

  const returnLineItems = back.map((line) => ({ ...line, returnReasonNote: markOf(writing) }));
  await change(shopify, CREATE, { input: { orderId, returnLineItems, exchangeLineItems } });
  const opened = await findReturn(writing);
  if (!opened) throw new LeftToStaff('Shopify opened a return for the exchange, and does not show it.');
  return opened;
}

function figuresOf(preview: Preview, { taxesIncluded }: Standing): { newGoods: number; difference: number } {
  const costOf = ({ subtotalSet, totalTaxSet }: Priced): number =>
    Math.abs(balanceOf(subtotalSet) + (taxesIncluded ? 0 : balanceOf(totalTaxSet)));
  const newGoods = sum(preview.exchangeLineItems.map(costOf));
  return { newGoods, difference: newGoods - sum(preview.returnLineItems.map(costOf)) };
}

/** A return names a parcel's line, not the order's. */
async function returnableLines({ shopify, orderId: id }: Writing, lines: readonly Line[]): Promise<Line[]> {
  const { parcels } = await shopify.query(ReturnableRead, READ_RETURNABLE, { id });
  return parcels.nodes
    .flatMap((parcel) => parcel.lines.nodes)
    .flatMap(({ quantity, sent }) =>
      lines
        .filter((line) => line.id === sent.lineItem.id)
        .map((line) => ({ ...line, id: sent.id, quantity })),
    );
}

/** It names no financial transfer, since only Payments refunds. */
async function processReturn(
  { shopify }: Writing,
  { id: returnId, status, back, out }: Return,
): Promise<void> {
  if (status !== 'OPEN') throw new LeftToStaff(`The exchange's return is ${status} in Shopify.`);
  const whole = (lines: readonly Unprocessed[]): Unprocessed[] =>
    lines.filter(({ quantity }) => quantity > 0).map(({ id, quantity }) => ({ id, quantity }));
  const input = {
    returnId,
    returnLineItems: whole(back.nodes),
    exchangeLineItems: whole(out.nodes),
    notifyCustomer: false,
  };
  await change(shopify, PROCESS, { input });
}
