import { itemsOfPages, type InputOf, type JsonRoute } from '@redress/api';
import { Refused, type Payment, type StatedCharge } from '@redress/contracts';
import { ApiRefusal, type ApiClient } from '@redress/sdk';
import { BadRecord, inventedDescriptionOf } from '@redress/shop-records';
import { withoutAddress, type Effect, type Target } from './target';

const WIDTH = 32;

/** Refusals of one record. Any other, such as of the token, ends the import. */
const OF_THE_RECORD = [400, 409, 413, 422];

/** A URL cannot hold a segment of dots, however it is encoded: the request would go to another route. */
function segment(id: string): string {
  if (/^\.\.?$/.test(id)) throw new BadRecord(`the id "${id}" cannot be sent to a server`);
  return id;
}

export async function serverTarget(api: ApiClient, isDryRun: boolean): Promise<Target> {
  async function put<R extends JsonRoute>(route: R, input: InputOf<R>): Promise<Effect> {
    try {
      if (!isDryRun) await api.submit(route, input);
      return 'sent';
    } catch (error) {
      throw error instanceof ApiRefusal && OF_THE_RECORD.includes(error.status)
        ? new Refused({ code: error.code, detail: error.detail })
        : error;
    }
  }

  async function payment(id: string): Promise<Payment | undefined> {
    try {
      return await api.call('GET /v1/payments/{id}', { path: { id: segment(id) } });
    } catch (error) {
      if (error instanceof ApiRefusal && error.status === 404) return undefined;
      throw error;
    }
  }

  const paymentsOf = async (orderId: string): Promise<Payment[]> =>
    (await api.call('GET /v1/payments', { query: { orderId } })).items;

  async function paymentsWith(reference: string): Promise<Payment[]> {
    try {
      return (await api.call('GET /v1/payments', { query: { reference } })).items;
    } catch (error) {
      // A server of an earlier release keeps no references, and refuses the question.
      if (error instanceof ApiRefusal && error.status === 400) return [];
      throw error;
    }
  }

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
      erased.has(id) ? 'erased' : put('PUT /v1/customers/{id}', { path: { id: segment(id) }, body: profile }),
    putContact: async (customerId, id, contact) =>
      erased.has(customerId)
        ? 'erased'
        : put('PUT /v1/customers/{id}/contacts/{contactId}', {
            path: { id: segment(customerId), contactId: segment(id) },
            body: contact,
          }),
    putProduct: (id, product) => put('PUT /v1/products/{id}', { path: { id: segment(id) }, body: product }),
    putOrder: (id, facts, isExport) =>
      put('PUT /v1/orders/{id}', {
        path: { id: segment(id) },
        query: { source: isExport ? 'export' : undefined },
        body: erased.has(facts.customerId) ? withoutAddress(facts) : facts,
      }),
    putPayment: async (id, stated) =>
      put('PUT /v1/payments/{id}', {
        path: { id: segment(id) },
        body: erased.has(stated.customerId) ? await withoutText(id, stated) : stated,
      }),
    payment,
    paymentsOf,
    paymentsWith,
  };
}

async function erasedAt(api: ApiClient): Promise<Set<string>> {
  const erased = new Set<string>();
  const erasures = itemsOfPages((cursor) =>
    api.call('GET /v1/customers/erasures', { query: { limit: 200, cursor } }),
  );
  for await (const { customerId } of erasures) erased.add(customerId);
  return erased;
}
