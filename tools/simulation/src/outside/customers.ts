import { CUSTOMER_REASONS, DAY, type OpeningComplaint, SECOND, termsOf } from '@redress/contracts';
import { CasesController } from '@redress/customer';
import { OfferShown } from '@redress/customer/events';
import type { Cluster } from '../cluster/cluster';
import type { World } from '../world/world';
import { inventClaim } from './claims';
import type { Purchase, Shop } from './shop';
import { type Approval, type Errand, Visit } from './visit';
import { COMPLAINTS, WANTS } from './words';

export interface Customers {
  /** The customers' own record of what they approve. */
  approvals: readonly Approval[];
  /** Each customer makes their first complaint once more in a new case, and may now want another remedy. */
  complainAgain(): void;
}

export function sendCustomers(world: World, shop: Shop, { customer: service }: Cluster): Customers {
  const { random } = world;
  const approvals: Approval[] = [];
  const strangerTo = (owner?: string): string => random.pick(shop.customerIds.filter((id) => id !== owner));
  const firstErrands = new Map<Purchase, Omit<Errand, 'key'>>();
  let visits = 0;

  function send(errand: Omit<Errand, 'key'>, afterMs: number): void {
    const visit = new Visit(world, service, approvals, { ...errand, key: `req_${++visits}` });
    world.timeline.after(afterMs, () => world.spawn(() => visit.run()));
  }

  const again = (errand: Omit<Errand, 'key'>, purchase: Purchase): Omit<Errand, 'key'> =>
    random.chance(0.5) ? errand : { ...errand, ...complain(world, purchase) };

  for (const purchase of shop.purchases) {
    const { customerId } = purchase.placed;
    const [errand, afterMs] = [{ customerId, ...complain(world, purchase) }, random.duration(SECOND, DAY)];
    send(errand, afterMs);
    firstErrands.set(purchase, errand);
    if (random.chance(0.25)) {
      world.note('claims made in two cases at once', purchase.id);
      send(again(errand, purchase), afterMs + random.duration(1, SECOND));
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
    const answer = { offerId: quote.id, terms: termsOf(quote), decision: 'approve' } as const;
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
    complainAgain: () =>
      firstErrands.forEach((errand, purchase) => send(again(errand, purchase), random.duration(SECOND, DAY))),
  };
}

function complain({ random }: World, purchase: Purchase): Pick<Errand, 'complaint' | 'story'> {
  const reason = random.chance(0.85) ? purchase.trouble : random.pick(CUSTOMER_REASONS);
  const claim = inventClaim(random, purchase, reason);
  const story =
    `My order ${purchase.id} ${COMPLAINTS[reason]}. ${claim.wants ? WANTS[claim.wants] : ''}`.trim();
  const complaint = random.pick<OpeningComplaint>([
    claim,
    claim,
    claim,
    claim,
    claim,
    { ...claim, text: story },
    { text: story },
    { text: story },
    { text: 'I want a refund' },
  ]);
  return { complaint, story };
}
