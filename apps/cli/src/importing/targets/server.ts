import { ListOf, Optional, Payment, Refused, Text, type StatedCharge } from '@redress/contracts';
import { ErasedCustomer } from '@redress/customer';
import { ApiRefusal, type ApiClient } from '../../api-client';
import { inventedDescriptionOf } from '../ids';
import { BadRecord } from '../records';
import type { Effect, Target } from './target';

const WIDTH = 32;

/** Refusals of one record. Any other, such as of the token, ends the import. */
const OF_THE_RECORD = [400, 409, 413, 422];

class PaymentList {
  @ListOf(Payment) items!: Payment[];
}

class ErasurePage {
  @ListOf(ErasedCustomer) items!: ErasedCustomer[];
  @Optional() @Text() next?: string;
}

/** A URL cannot hold a segment of dots, however it is encoded: the request would go to another route. */
function segment(id: string): string {
  if (/^\.\.?$/.test(id)) throw new BadRecord(`the id "${id}" cannot be sent to a server`);
  return encodeURIComponent(id);
}

export async function serverTarget(api: ApiClient, isDryRun: boolean): Promise<Target> {
  async function put(path: string, body: object): Promise<Effect> {
    try {
      if (!isDryRun) await api.send('PUT', path, body);
      return 'sent';
    } catch (error) {
      throw error instanceof ApiRefusal && OF_THE_RECORD.includes(error.status)
        ? new Refused({ code: error.code, detail: error.detail })
        : error;
    }
  }

  async function payment(id: string): Promise<Payment | undefined> {
    try {
      return await api.read(Payment, 'GET', `/v1/payments/${segment(id)}`);
    } catch (error) {
      if (error instanceof ApiRefusal && error.status === 404) return undefined;
      throw error;
    }
  }

  const paymentsOf = async (orderId: string): Promise<Payment[]> =>
    (await api.read(PaymentList, 'GET', `/v1/payments?orderId=${encodeURIComponent(orderId)}`)).items;

  /** A description may name a person. */
  const withoutText = async (id: string, stated: StatedCharge): Promise<StatedCharge> => ({
    ...stated,
    description: (await payment(id))?.description ?? inventedDescriptionOf(id),
  });

  // This also finds a wrong address or token before the file is read.
  const erased = await erasedAt(api);
  return {
    width: WIDTH,
    putCustomer: async (id, profile) =>
      erased.has(id) ? 'erased' : put(`/v1/customers/${segment(id)}`, profile),
    putContact: async (customerId, id, contact) =>
      erased.has(customerId)
        ? 'erased'
        : put(`/v1/customers/${segment(customerId)}/contacts/${segment(id)}`, contact),
    putOrder: (id, facts, isExport) =>
      put(`/v1/orders/${segment(id)}${isExport ? '?source=export' : ''}`, facts),
    putPayment: async (id, stated) =>
      put(
        `/v1/payments/${segment(id)}`,
        erased.has(stated.customerId) ? await withoutText(id, stated) : stated,
      ),
    payment,
    paymentsOf,
  };
}

async function erasedAt(api: ApiClient): Promise<Set<string>> {
  const erased = new Set<string>();
  let cursor: string | undefined;
  do {
    const query = new URLSearchParams({ limit: '200', ...(cursor && { cursor }) });
    const { items, next } = await api.read(ErasurePage, 'GET', `/v1/customers/erasures?${query.toString()}`);
    for (const { customerId } of items) erased.add(customerId);
    cursor = next;
  } while (cursor);
  return erased;
}
