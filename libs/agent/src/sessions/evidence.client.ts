import { Injectable } from '@nestjs/common';
import {
  GET_CUSTOMER,
  GET_RULEBOOK,
  LIST_CHARGES,
  LIST_ORDERS,
  MAX_RECORDS_BYTES,
  bytesOf,
  isId,
  type Order,
  type ToolCall,
} from '@redress/contracts';
import { PermanentFailure, shared } from '@redress/event-store';
import { Requests, eachOrder } from '@redress/messaging';
import type { OrderVariants } from '../events';
import { bareId } from '../playbook/reading/words';
import { variantsLackedBy } from '../tools/toolbox';
import type { Evidence, AgentSession } from './session';

const MAX_MENTIONS = 20;
/** Room for 50 orders of 200 lines with the longest names, in Latin letters. */
const MAX_ORDERS_BYTES = 5_000_000;

@Injectable()
export class EvidenceClient {
  /** One rulebook holds for every customer, so turns that begin together ask for it once. */
  private readonly rulebook = shared(() => this.requests.ask(GET_RULEBOOK, { customerId: 'any' }));

  constructor(private readonly requests: Requests) {}

  /** The customer comes from the case. No text and no tool argument can name another. */
  async read({ customerId, topicMessages, turn }: AgentSession): Promise<Evidence> {
    const chosen = topicMessages.flatMap(({ complaint, picked }) => (picked ?? complaint)?.orderId ?? []);
    const mentions = [
      ...topicMessages.flatMap(({ text = '' }) => possibleIds(text)),
      ...chosen,
      ...(turn.openOffer?.orderId === undefined ? [] : [turn.openOffer.orderId]),
    ].slice(-MAX_MENTIONS);
    const [customer, orders, { charges }, policy] = await Promise.all([
      this.requests.ask(GET_CUSTOMER, { customerId }),
      this.ordersOf(customerId, mentions, chosen.length > 0 ? MAX_RECORDS_BYTES : MAX_ORDERS_BYTES),
      this.requests.ask(LIST_CHARGES, { customerId }),
      this.rulebook(),
    ]);
    return { customer, orders, charges, policy };
  }

  /** The variants that these calls need and the evidence lacks. */
  variantsFor(session: AgentSession, calls: readonly ToolCall[]): Promise<OrderVariants[]> {
    const { customerId } = session;
    return Promise.all(
      variantsLackedBy(session, calls).map(async (orderId) => {
        const { variants = [] } = await this.requests.ask(LIST_ORDERS, {
          customerId,
          orderId,
          variantsWith: [],
        });
        return { orderId, variants };
      }),
    );
  }

  /** All the recent orders, or else only those that the customer named: one of an arbitrary few could pass for the only one. */
  private async ordersOf(customerId: string, mentions: string[], maxBytes: number): Promise<Order[]> {
    const isNamed = (id: string): boolean => mentions.some((mention) => bareId(mention) === bareId(id));
    const orders: Order[] = [];
    let bytes = 0;
    const isWanted = (id: string): boolean => bytes <= maxBytes || isNamed(id);
    for await (const order of eachOrder(this.requests, { customerId, mentions }, isWanted)) {
      orders.push(order);
      bytes += bytesOf(order);
    }
    if (bytes <= maxBytes) return orders;
    const named = orders.filter(({ id }) => isNamed(id));
    if (named.length > 0) return named;
    throw new PermanentFailure(
      `The customer's orders come to over ${maxBytes} bytes, and none of them is named`,
    );
  }
}

/** Runs of characters with a digit in them, as order ids have. */
function possibleIds(text: string): string[] {
  return (text.match(/#?[\p{L}\p{N}]+(?:[-_/.][\p{L}\p{N}]+)*/gu) ?? []).filter(
    (run) => /\d/.test(run) && isId(run),
  );
}
