import type { INestApplicationContext } from '@nestjs/common';
import { Refused, isRefusal, type Decision, type DomainEvent } from '@redress/contracts';
import { Customers, recordContact, recordProfile } from '@redress/customer';
import type { Streams } from '@redress/event-store';
import { Orders, recordOrder } from '@redress/orders';
import { Charges, importCharge } from '@redress/payments';
import type { Effect, Target } from './target';

const CAUSE = { actor: 'redress:import' };

/** Records that are under way together share a commit. */
const WIDTH = 500;

export async function folderTarget(app: INestApplicationContext, isDryRun: boolean): Promise<Target> {
  const customers = app.get(Customers);
  const orders = app.get(Orders);
  const charges = app.get(Charges);
  const hadPayments = !(await charges.isEmpty());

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
      Promise.all(isDryRun ? [] : [customers, orders, charges].map((streams) => streams.updateLists())),
    putCustomer: (id, profile) =>
      put(
        customers,
        id,
        (customer) => customer.profile,
        (customer) => recordProfile(customer, profile),
      ),
    putContact: (customerId, id, contact) =>
      put(
        customers,
        customerId,
        ({ contacts }) => contacts.get(id),
        (customer) => recordContact(customer, id, contact),
      ),
    putOrder: (id, facts) =>
      put(
        orders,
        id,
        (order) => order.facts,
        (order) => recordOrder(order, facts),
      ),
    putPayment: (id, stated) =>
      put(
        charges,
        id,
        (charge) => charge.recorded,
        (charge) => importCharge(charge, stated),
      ),
    ownerOf: async (orderId) => (await orders.load(orderId)).facts?.customerId,
    payment: async (id) => (hadPayments ? charges.stated(id) : undefined),
    paymentsOf: async (orderId) => (hadPayments ? charges.statedFor(orderId) : []),
  };
}
