import type { INestApplicationContext } from '@nestjs/common';
import { Refused, isRefusal, type Decision, type DomainEvent, type StatedCharge } from '@redress/contracts';
import { Customers, recordContact, recordProfile } from '@redress/customer';
import { customerEvents } from '@redress/customer/events';
import type { DataFolder, Streams } from '@redress/event-store';
import { Orders, Products, recordExport, recordOrder, recordProduct } from '@redress/orders';
import { Charges, importCharge, type ChargeState } from '@redress/payments';
import { idleRuntime } from '@redress/platform';
import { inventedDescriptionOf } from '@redress/shop-records';
import { withoutAddress, type Effect, type Target } from './target';

const CAUSE = { actor: 'redress:import' };

/** Records that are under way together share a commit. */
const WIDTH = 800;

export async function folderTarget(
  app: INestApplicationContext,
  folder: DataFolder,
  isDryRun: boolean,
): Promise<Target> {
  const customers = app.get(Customers);
  const orders = app.get(Orders);
  const products = app.get(Products);
  const charges = app.get(Charges);
  const hadPayments = !(await charges.isEmpty());
  const erased = await erasedIn(folder);
  folder.expectBulkWrites();

  async function put<State, Event extends DomainEvent>(
    streams: Streams<State, Event>,
    id: string,
    known: (state: State) => unknown,
    decide: (state: State) => Decision<Event>,
  ): Promise<Effect> {
    let effect: Effect = 'unchanged';
    const watched = (state: State): Decision<Event> => {
      const decision = decide(state);
      if (isRefusal(decision)) throw new Refused(decision);
      effect = decision.length === 0 ? 'unchanged' : known(state) ? 'updated' : 'new';
      return isDryRun ? [] : decision;
    };
    await streams.decide(id, CAUSE, watched);
    return effect;
  }

  return {
    width: WIDTH,
    afterBatch: () =>
      Promise.all(
        isDryRun ? [] : [customers, products, orders, charges].map((streams) => streams.updateLists()),
      ),
    putCustomer: async (id, profile) =>
      erased.has(id)
        ? 'erased'
        : put(
            customers,
            id,
            (customer) => customer.profile,
            (customer) => recordProfile(customer, profile),
          ),
    putContact: async (customerId, id, contact) =>
      erased.has(customerId)
        ? 'erased'
        : put(
            customers,
            customerId,
            ({ contacts }) => contacts.get(id),
            (customer) => recordContact(customer, id, contact),
          ),
    putProduct: (id, facts) =>
      put(
        products,
        id,
        (product) => product.facts,
        (product) => recordProduct(product, facts),
      ),
    putOrder: (id, facts, isExport) =>
      put(
        orders,
        id,
        (order) => order.facts,
        (order) =>
          (isExport ? recordExport : recordOrder)(
            order,
            erased.has(facts.customerId) ? withoutAddress(facts) : facts,
          ),
      ),
    putPayment: (id, stated) =>
      put(
        charges,
        id,
        (charge) => charge.recorded,
        (charge) =>
          importCharge(charge, erased.has(stated.customerId) ? withoutText(stated, charge) : stated),
      ),
    ownerOf: async (orderId) => (await orders.load(orderId)).facts?.customerId,
    payment: async (id) => (hadPayments ? charges.stated(id) : undefined),
    paymentsOf: async (orderId) => (hadPayments ? charges.statedFor(orderId) : []),
    paymentsWith: async (reference) => (hadPayments ? charges.statedWith(reference) : []),
  };
}

/** Read once, so that a new customer costs no further look-up. */
async function erasedIn(folder: DataFolder): Promise<Set<string>> {
  const { keyring } = idleRuntime(customerEvents, await folder.storageOf('customer'));
  return new Set(await keyring.erasedCustomers());
}

/** A description may name a person. */
const withoutText = (stated: StatedCharge, { id, recorded }: ChargeState): StatedCharge => ({
  ...stated,
  description: recorded ? (recorded.personal?.text ?? '') : inventedDescriptionOf(id),
});
