import { DAY, OfferShown, type OpeningComplaint, REASONS, SECOND, type Units } from '@redress/contracts';
import { CasesController } from '@redress/customer';
import type { Cluster } from '../cluster/cluster';
import type { World } from '../world/world';
import type { Purchase, Shop } from './shop';
import { type Approval, type Errand, Visit } from './visit';
import { COMPLAINTS } from './words';

export interface Customers {
  /** Their own record of what they approve. */
  approvals: readonly Approval[];
  /** Each makes their first complaint once more, in a new case. */
  complainAgain(): void;
}

export function sendCustomers(world: World, shop: Shop, { customer: service }: Cluster): Customers {
  const { random } = world;
  const approvals: Approval[] = [];
  const strangerTo = (owner?: string): string => random.pick(shop.customerIds.filter((id) => id !== owner));
  const firstErrands: Omit<Errand, 'key'>[] = [];
  let visits = 0;

  function send(errand: Omit<Errand, 'key'>, afterMs: number): void {
    const visit = new Visit(world, service, approvals, { ...errand, key: `req_${++visits}` });
    world.timeline.after(afterMs, () => world.spawn(() => visit.run()));
  }

  for (const purchase of shop.purchases) {
    const { customerId } = purchase.placed;
    const [errand, afterMs] = [{ customerId, ...complain(world, purchase) }, random.duration(SECOND, DAY)];
    send(errand, afterMs);
    firstErrands.push(errand);
    if (random.chance(0.25)) {
      world.note('claims made in two cases at once', purchase.id);
      send(errand, afterMs + random.duration(1, SECOND));
    }
    if (random.chance(0.2))
      send({ customerId, ...complain(world, purchase) }, random.duration(SECOND, 4 * DAY));
    if (random.chance(0.1)) {
      world.note("claims on somebody else's order", purchase.id);
      send({ ...errand, customerId: strangerTo(customerId) }, random.duration(SECOND, DAY));
    }
  }

  service.log.on(OfferShown, ({ customerId, data: { caseId, quote } }) => {
    if (!random.chance(0.05)) return;
    const sub = strangerTo(customerId);
    const answer = { ...quote, offerId: quote.id, decision: 'approve' } as const;
    world.note("approvals in somebody else's case", caseId);
    world.spawn(async () => {
      await world.pause(1, SECOND);
      const view = await service.call(CasesController, (routes) =>
        routes.consent(caseId, answer, { role: 'customer', sub }, { actor: `customer:${sub}` }),
      );
      if (view) world.breach('ownership', `${sub} was let into ${caseId}.`);
    });
  });
  return {
    approvals,
    complainAgain: () => firstErrands.forEach((errand) => send(errand, random.duration(SECOND, DAY))),
  };
}

function complain(
  { random }: World,
  { id: orderId, trouble, placed }: Purchase,
): Pick<Errand, 'complaint' | 'story'> {
  const reason = random.chance(0.85) ? trouble : random.pick(REASONS);
  const { sku, quantity } = random.pick(placed.items);
  const some: Units[] = [{ sku, quantity: random.between(1, quantity) }];
  const items = reason !== 'CANCEL' && random.chance(0.6) ? some : undefined;
  const story = `My order ${orderId} ${COMPLAINTS[reason]}.`;
  const complaint = random.pick<OpeningComplaint>([
    { reason, orderId, items },
    { reason, orderId, items },
    { reason, orderId, items, text: story },
    { text: story },
    { text: story },
    { text: 'I want a refund' },
  ]);
  return { complaint, story };
}
