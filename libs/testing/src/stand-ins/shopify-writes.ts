// The stand-in's mutations for write-backs. As in Shopify, none takes an idempotency key, so a careless retry counts twice.
import { sum, toMinorUnits } from '@redress/contracts';
import type { ShopifyStandIn } from './shopify';
import { connection, nextGid, shopifyTime, type ShopifyOrder } from './shopify-order';

const refusal = (message) => ({ userErrors: [{ message }], orderCancelUserErrors: [{ message }] });

export function writeResolvers(shop: ShopifyStandIn) {
  const [edits, jobs, drafts, struck] = [[], [], [], new Set<string>()];
  const byId = (records, id) => records.find((each) => each.id === id);
  const orderOf = (id) => byId(shop.orders, id.replace('FulfillmentOrder', 'Order'));
  const orderOfCustomer = (id) => shop.orders.find(({ customer }) => customer.id === id);
  const orderOfEdit = ({ id }) => byId(edits, id).order;
  const priceOf = (variantId) => {
    const { sku, price } = byId(shop.variants, variantId);
    return { sku, price: toMinorUnits(price, 'USD') };
  };
  const addressOf = ({ countryCode, ...address }) => ({ ...address, countryCodeV2: countryCode });

  /** `find` gives the order that a mutation is about, whose fault may strike it. */
  const mutation =
    (find, carryOut) =>
    (args, call, { fieldName }) => {
      const order: ShopifyOrder = find(args);
      const key = `${order.id} ${fieldName}`;
      call.fault = struck.has(key) ? undefined : order.firstCallsMeet;
      struck.add(key);
      if (call.fault && call.fault !== 'reset_after_commit') return refusal('That is not allowed');
      return { userErrors: [], orderCancelUserErrors: [], ...carryOut(order, args) };
    };
  function changed(order: ShopifyOrder, what: string) {
    order.changes.push(what);
    order.touch();
  }

  const sentLinesOf = (order) => order.parcels.flatMap(({ sent }) => sent);
  const exchangedLine = (order, { variantId, quantity, appliedDiscount }) =>
    order.lineOf({ ...priceOf(variantId), quantity, percentOff: appliedDiscount?.value.percentage });
  const priced = (order, { paidEach }, quantity) => ({
    subtotalSet: order.bag(paidEach * quantity),
    totalTaxSet: order.bag(0),
  });
  const addedBy = ({ order, added }) => added.map((line) => order.lineOf(line));

  return {
    productVariants: ({ query, ...page }) =>
      connection(
        shop.variants.filter(({ sku }) => query === `sku:"${sku}"`),
        page,
      ),

    orderCancel: mutation(
      ({ orderId }) => orderOf(orderId),
      (order, { refundMethod }) => {
        if (order.cancelledAt) return refusal('The order is already cancelled');
        const job = { __typename: 'OrderCancelJobResult', id: nextGid('Job'), status: 'STARTED', errors: [] };
        jobs.push(job);
        // The job ends after the answer, and after the read that follows it.
        setTimeout(() => {
          job.status = order.cancelledAt || order.cannotBeCancelled ? 'FAILED' : 'SUCCEEDED';
          if (job.status === 'FAILED') return;
          order.cancelledAt = shopifyTime();
          if (refundMethod?.originalPaymentMethodsRefund) order.refund(order.refundable);
          changed(order, 'cancelled');
        }, 50);
        return { jobResult: job };
      },
    ),

    orderUpdate: mutation(
      ({ input }) => orderOf(input.id),
      (order, { input }) => {
        order.shippingAddress = addressOf(input.shippingAddress);
        order.touch();
      },
    ),
    customerByIdentifier: ({ identifier }) =>
      shop.orders.find(({ email }) => email === identifier.emailAddress)?.customer,
    customerAddressCreate: mutation(
      ({ customerId }) => orderOfCustomer(customerId),
      (order, { address }) => {
        order.customer.defaultAddress = { id: nextGid('MailingAddress'), ...addressOf(address) };
        changed(order, 'address saved');
      },
    ),
    customerAddressUpdate: mutation(
      ({ customerId }) => orderOfCustomer(customerId),
      ({ customer }, { addressId: id, address }) =>
        void (customer.defaultAddress = { id, ...addressOf(address) }),
    ),

    orderEditBegin: mutation(
      ({ id }) => orderOf(id),
      (order) => {
        const lines = order.lines.map((line) => ({
          line,
          id: nextGid('CalculatedLineItem'),
          sku: line.sku,
          title: line.name,
          editableQuantity: line.currentQuantity,
        }));
        const edit = {
          __typename: 'CalculatedOrder',
          id: nextGid('CalculatedOrder'),
          order,
          lines,
          added: [],
        };
        const difference = () =>
          sum(
            lines.map(
              ({ line, editableQuantity }) => line.paidEach * (editableQuantity - line.currentQuantity),
            ),
          ) + sum(addedBy(edit).map(({ paidEach, quantity }) => paidEach * quantity));
        edits.push(
          Object.assign(edit, {
            lineItems: (page) => connection(lines, page),
            totalOutstandingSet: () => order.bag(order.outstanding + difference()),
          }),
        );
        return { calculatedOrder: edit };
      },
    ),
    node: ({ id }) => byId([...edits, ...jobs], id),
    orderEditSetQuantity: mutation(orderOfEdit, (_, { id, lineItemId, quantity }) => {
      byId(byId(edits, id).lines, lineItemId).editableQuantity = quantity;
    }),
    orderEditAddVariant: mutation(orderOfEdit, (_, { id, variantId, quantity }) => {
      const calculatedLineItem = { id: nextGid('CalculatedLineItem'), ...priceOf(variantId), quantity };
      byId(edits, id).added.push(calculatedLineItem);
      return { calculatedLineItem };
    }),
    orderEditAddLineItemDiscount: mutation(orderOfEdit, (_, { id, lineItemId, discount }) => {
      byId(byId(edits, id).added, lineItemId).percentOff = discount.percentValue;
    }),
    orderEditCommit: mutation(orderOfEdit, (order, { id }) => {
      const edit = byId(edits, id);
      if (edit.isCommitted) return refusal('The edit has been committed');
      edit.isCommitted = true;
      for (const { line, editableQuantity } of edit.lines) line.currentQuantity = editableQuantity;
      order.lines.push(...addedBy(edit));
      return changed(
        order,
        order.outstanding > 0 && order.holds.length === 0 ? 'edited, unpaid and free to ship' : 'edited',
      );
    }),

    fulfillmentOrderHold: mutation(
      ({ id }) => orderOf(id),
      (order, { fulfillmentHold }) =>
        void order.holds.push({ id: nextGid('FulfillmentHold'), ...fulfillmentHold }),
    ),
    fulfillmentOrderReleaseHold: mutation(
      ({ id }) => orderOf(id),
      (order, { holdIds }) => {
        for (const id of holdIds) order.holds.splice(order.holds.indexOf(byId(order.holds, id)), 1);
        changed(order, order.outstanding > 0 ? 'released unpaid' : 'released');
      },
    ),
    orderInvoiceSend: mutation(
      ({ id }) => orderOf(id),
      (order) => void shop.invoiced.add(order),
    ),

    returnableFulfillments: ({ orderId, ...page }) => {
      const returnable = (sent) => ({
        fulfillmentLineItem: sent,
        quantity: sent.quantity - (sent.returned ?? 0),
      });
      const parcels = orderOf(orderId).parcels.map(({ sent }) => ({
        returnableFulfillmentLineItems: (lines) => connection(sent.map(returnable), lines),
      }));
      return connection(parcels, page);
    },
    returnCalculate: ({ input }) => {
      const order = orderOf(input.orderId);
      return {
        returnLineItems: input.returnLineItems.map(({ fulfillmentLineItemId: id, quantity }) =>
          priced(order, byId(sentLinesOf(order), id).lineItem, quantity),
        ),
        exchangeLineItems: input.exchangeLineItems.map((each) =>
          priced(order, exchangedLine(order, each), each.quantity),
        ),
      };
    },
    returnCreate: mutation(
      ({ returnInput }) => orderOf(returnInput.orderId),
      (order, { returnInput }) => {
        const back = returnInput.returnLineItems.map(
          ({ fulfillmentLineItemId, quantity, returnReasonNote }) => {
            const sent = byId(sentLinesOf(order), fulfillmentLineItemId);
            sent.returned = (sent.returned ?? 0) + quantity;
            return {
              __typename: 'ReturnLineItem',
              id: nextGid('ReturnLineItem'),
              sent,
              unprocessedQuantity: quantity,
              returnReasonNote,
            };
          },
        );
        const out = returnInput.exchangeLineItems.map((each) => ({
          ...each,
          id: nextGid('ExchangeLineItem'),
          unprocessedQuantity: each.quantity,
        }));
        order.returnsMade.push({
          ...{ id: nextGid('Return'), status: 'OPEN', back, out },
          returnLineItems: (page) => connection(back, page),
          exchangeLineItems: (page) => connection(out, page),
        });
        changed(order, 'return opened');
      },
    ),
    returnProcess: mutation(
      ({ input }) => shop.orders.find(({ returnsMade }) => byId(returnsMade, input.returnId)),
      (order, { input }) => {
        const made = byId(order.returnsMade, input.returnId);
        if (made.status !== 'OPEN') return refusal('The return is closed');
        if (input.financialTransfer) throw new Error('A write-back must not refund');
        made.status = 'CLOSED';
        for (const { id, quantity } of input.returnLineItems) {
          const line = byId(made.back, id);
          line.unprocessedQuantity -= quantity;
          line.sent.lineItem.currentQuantity -= quantity;
        }
        for (const { id, quantity } of input.exchangeLineItems) {
          const line = byId(made.out, id);
          line.unprocessedQuantity -= quantity;
          line.lineItems = [exchangedLine(order, line)];
          order.lines.push(...line.lineItems);
        }
        if (order.outstanding > 0)
          order.holds.push({ id: nextGid('FulfillmentHold'), reason: 'AWAITING_PAYMENT' });
        return changed(order, 'exchanged');
      },
    ),

    // Shopify's search trails its records, so this one finds only drafts that have been read by their id.
    draftOrders: ({ query, ...page }) =>
      connection(
        drafts.filter(({ tags, wasRead }) => wasRead && tags.some((tag) => query === `tag:"${tag}"`)),
        page,
      ),
    draftOrder: ({ id }) => Object.assign(byId(drafts, id), { wasRead: true }),
    draftOrderCreate: mutation(
      ({ input }) => orderOfCustomer(input.purchasingEntity.customerId),
      (order, { input: { lineItems, appliedDiscount, tags } }) => {
        const lines = lineItems.map(({ variantId, quantity }) => ({
          ...priceOf(variantId),
          quantity,
          percentOff: appliedDiscount?.value,
        }));
        const total = sum(lines.map((line) => order.lineOf(line).paidEach * line.quantity));
        drafts.push({
          id: nextGid('DraftOrder'),
          status: 'OPEN',
          order,
          lines,
          tags,
          totalPriceSet: order.bag(total),
        });
        return { draftOrder: drafts.at(-1) };
      },
    ),
    draftOrderComplete: mutation(
      ({ id }) => byId(drafts, id).order,
      (order, { id }) => {
        const draft = byId(drafts, id);
        if (draft.status === 'COMPLETED') return refusal('The draft has been completed');
        draft.status = 'COMPLETED';
        shop.sell({ email: order.email, lines: draft.lines }).tags.push(...draft.tags);
        return changed(
          order,
          `reshipped ${draft.lines.map(({ sku, quantity }) => `${quantity} ${sku}`).join()}`,
        );
      },
    ),
  };
}
