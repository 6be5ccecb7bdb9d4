import { Injectable } from '@nestjs/common';
import { Refused, refuse } from '@redress/contracts';
import type { Cause } from '@redress/event-store';
import type { ChargeState } from '../charges/charge';
import { escalatedAs } from '../charges/charge-lists';
import { Charges } from '../charges/charges.store';
import { afterReading } from '../checks/readings';
import { isPaymentMissing, type Reading } from '../gateways/gateway';
import { Gateways } from '../gateways/gateways';
import { unavailable } from '../gateways/outage.mapper';
import { isByHand, isHeldUnsent } from './entry';
import { confirmUnpaid } from './resolving';

/** Asks the gateway once more before it takes a manager's word about a refund in doubt. */
@Injectable()
export class Resolver {
  constructor(
    private readonly charges: Charges,
    private readonly gateways: Gateways,
  ) {}

  async confirmUnpaid(refundId: string, cause: Cause): Promise<ChargeState> {
    const listed = (await this.charges.listOrFail(escalatedAs(refundId))).items[0]?.state;
    if (!listed)
      throw new Refused(refuse('refund_not_found', `There is no escalated or held refund ${refundId}.`));
    const { id: paymentId, entries } = listed;
    const waiting = entries.get(refundId);
    // No gateway was called for a refund that staff are to pay, so there is none to ask.
    if (waiting && isByHand(waiting))
      return this.charges.decide(paymentId, cause, (charge) => confirmUnpaid(charge, refundId));
    // A refund in doubt was sent to the main gateway before its charge was said to lie elsewhere.
    const gateway = this.gateways.of(listed) ?? this.gateways.main;
    let reading: Reading;
    try {
      reading = await gateway.read(paymentId);
    } catch (error) {
      if (!isPaymentMissing(error)) unavailable(error);
      // The ledger alone vouches for a refund that was never sent. One on a payment that does not exist ends no other way.
      return this.charges.decide(paymentId, cause, (charge) => {
        const entry = charge.entries.get(refundId);
        const isUnpaid = entry && (isHeldUnsent(entry) || entry.refund.status === 'failed');
        return isUnpaid ? confirmUnpaid(charge, refundId) : unavailable(error);
      });
    }
    // Recorded apart, so that a refund which the reading finds is kept when the manager is refused.
    await this.charges.proceed(paymentId, (charge) => afterReading(charge, reading, gateway.terms));
    return this.charges.decide(paymentId, cause, (charge) => confirmUnpaid(charge, refundId));
  }
}
