import type { Findings } from '../findings';
import { subjectOf, type Entry } from '../log/entry';
import type { CrossCheck } from './cross-check';
import { cancelled, owns, paidBack, reached, returned } from './facts';
import type { ReturnedGoods } from './returned-goods';

/** Orders' log: whose each order is, what came back, and the refunds from which its status follows. */
export class Orders {
  private readonly applied = new Set<string>();

  constructor(
    private readonly findings: Findings,
    private readonly cross: CrossCheck,
    private readonly goods: ReturnedGoods,
  ) {}

  read(entry: Entry<'orders'>): void {
    const { type, data, id, where } = entry;
    const orderId = subjectOf(entry);
    switch (type) {
      case 'OrderRecorded':
        this.cross.attest(owns(data.facts.customerId, 'order', orderId));
        return;
      case 'ReturnRequested':
        this.cross.attest(reached('return_opened', data.quoteId));
        return;
      case 'ReturnPartReceived':
        this.cross.attest(returned(id, data.quoteId));
        this.goods.arrived(id, data.items, false);
        return;
      case 'ReturnReceived':
        if (data.items) this.goods.arrived(id, data.items, true);
        this.cross.attest(returned(id, data.quoteId));
        this.cross.expect(
          reached('return_heard', data.quoteId),
          entry,
          'Policy never heard that the goods came back.',
        );
        return;
      case 'OrderCancelled':
        this.cross.attest(cancelled(id, data.quoteId));
        return;
      case 'RefundApplied': {
        const key = JSON.stringify([orderId, data.refundId]);
        if (this.applied.has(key))
          this.findings.add('status_without_refund', where, 'The order counts this refund twice.');
        this.applied.add(key);
        this.cross.attest(reached('applied', data.refundId));
        this.cross.require(
          paidBack(orderId, data.refundId, data.amount),
          entry,
          'status_without_refund',
          'The order counts a refund that the gateway did not accept and Payments did not book.',
        );
        return;
      }
      case 'RefundReversed':
        this.cross.attest(reached('reversed', data.refundId));
        return;
      default:
        return;
    }
  }
}
