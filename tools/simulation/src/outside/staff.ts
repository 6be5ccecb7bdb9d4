import type { StaffOffer } from '@redress/api';
import {
  DAY,
  ExceptionRequested,
  HOUR,
  MINUTE,
  RefundEscalated,
  ReturnRequested,
  SECOND,
} from '@redress/contracts';
import { CasesController, TicketsController } from '@redress/customer';
import { TicketOpened } from '@redress/customer/events';
import { RefundsController } from '@redress/payments';
import { ExceptionsController, RulebooksController } from '@redress/policy';
import { RulebookPublished } from '@redress/policy/events';
import type { Cluster } from '../cluster/cluster';
import type { World } from '../world/world';
import { inventClaim } from './claims';
import { type Purchase, type Shop, purchaseOf } from './shop';

export const MANAGER = { role: 'manager', sub: 'kim' } as const;
export const BY_MANAGER = { actor: 'manager:kim' };
export const OPERATOR = { role: 'operator', sub: 'lee' } as const;
const BY_OPERATOR = { actor: 'operator:lee' };

export const GOODWILL_LIMIT = 1500;

/** Staff do most of what reaches them, sooner or later. Answers the manager's own record of the quotes she grants. */
export function employStaff(world: World, shop: Shop, cluster: Cluster): Set<string> {
  const { random } = world;
  const { customer, orders, policy, payments } = cluster;
  const granted = new Set<string>();

  function perhaps(chance: number, leastMs: number, mostMs: number, act: () => Promise<unknown>): void {
    if (random.chance(chance)) world.spawn(() => world.pause(leastMs, mostMs).then(act));
  }

  policy.log.on(ExceptionRequested, ({ data: { exceptionId, quote } }) =>
    perhaps(0.9, SECOND, 4 * DAY, () => {
      const decision = random.chance(0.8) ? 'grant' : 'refuse';
      if (decision === 'grant') granted.add(quote.id);
      world.note('exceptions decided', `${decision} ${quote.id}`);
      return policy.insist(ExceptionsController, (routes) =>
        routes.decide(exceptionId, { decision, note: '' }, MANAGER, BY_MANAGER),
      );
    }),
  );

  orders.log.on(ReturnRequested, ({ data: { caseId, quoteId: offerId } }) =>
    perhaps(0.06, SECOND, DAY, () => {
      world.note('withdrawals by staff', offerId);
      return customer.call(CasesController, (routes) =>
        routes.withdraw(caseId, { offerId }, OPERATOR, BY_OPERATOR),
      );
    }),
  );

  function inventOffer(purchase: Purchase): StaffOffer {
    if (random.chance(0.3))
      return { reason: 'GOODWILL', orderId: purchase.id, amount: random.duration(100, 2 * GOODWILL_LIMIT) };
    return {
      ...inventClaim(random, purchase, purchase.trouble),
      waiveWindow: random.chance(0.5) || undefined,
    };
  }

  customer.log.on(TicketOpened, ({ customerId, data: { ticketId } }) => {
    if (world.isCalm) return;
    perhaps(0.4, SECOND, DAY, () => {
      const offer = inventOffer(purchaseOf(random, shop, customerId));
      world.note('offers by staff', JSON.stringify(offer));
      return customer.call(TicketsController, (routes) => routes.offer(ticketId, offer, BY_OPERATOR));
    });
    perhaps(0.5, MINUTE, 3 * DAY, () =>
      customer.call(TicketsController, (routes) => routes.close(ticketId, {}, BY_OPERATOR)),
    );
  });

  // She reads neither the audit nor the reconciliation. Nothing may be paid twice all the same.
  policy.log.on(RulebookPublished, ({ data }) => {
    if (!data.afterRollback) return;
    perhaps(1, SECOND, 2 * DAY, () =>
      policy.insist(RulebooksController, (routes) =>
        routes.setStopSwitch({ stopped: false, note: 'Reviewed.', reviewed: true }, MANAGER),
      ),
    );
  });

  // She does not check the gateway first. The route has to.
  payments.log.on(RefundEscalated, ({ data: { refund } }) =>
    perhaps(0.6, HOUR, 3 * DAY, () => {
      world.note('refunds declared unpaid', refund.id);
      return payments.call(RefundsController, (routes) => routes.confirmUnpaid(refund.id, BY_MANAGER));
    }),
  );
  return granted;
}
