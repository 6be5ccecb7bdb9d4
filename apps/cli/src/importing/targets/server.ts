import { ListOf, Payment } from '@redress/contracts';
import { ApiRefusal, type ApiClient } from '../../api-client';
import { BadRecord } from '../records';
import type { Effect, Target } from './target';

const WIDTH = 32;

/** Refusals of one record. Any other, such as of the token, ends the import. */
const OF_THE_RECORD = [400, 409, 413, 422];

class PaymentList {
  @ListOf(Payment) items!: Payment[];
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
        ? new BadRecord(error.detail)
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

  // A wrong address or token is better found before the file is read.
  await paymentsOf('none');
  return {
    width: WIDTH,
    putCustomer: (id, profile) => put(`/v1/customers/${segment(id)}`, profile),
    putContact: (customerId, id, contact) =>
      put(`/v1/customers/${segment(customerId)}/contacts/${segment(id)}`, contact),
    putOrder: (id, facts, isExport) =>
      put(`/v1/orders/${segment(id)}${isExport ? '?source=export' : ''}`, facts),
    putPayment: (id, stated) => put(`/v1/payments/${segment(id)}`, stated),
    payment,
    paymentsOf,
  };
}
