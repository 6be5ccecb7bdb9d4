import type { OfRefund, Refund } from '@redress/contracts';
import type { RefundRequested } from '@redress/payments/events';
import type { Findings, Place } from '../findings';
import { subjectOf, type Context, type Entry } from '../log/entry';
import type { RunningTime } from '../log/running-time';
import type { CrossCheck } from './cross-check';
import { authorized, inLedger, paidBack, reached } from './facts';

/** The longest wait between two attempts. */
const RETRY_WITHIN_MS = 3_600_000;

interface Line {
  id: string;
  amount: number;
  state: 'open' | 'escalated' | 'paid' | 'outside' | 'failed';
  /** The charge's other refunds that Policy knew of when it authorized this one. */
  knew?: string[];
  attempted?: boolean;
}

interface Charge {
  customerId: string;
  amount: number;
  currency: string;
  lines: Line[];
}

/** A refund that the gateway has neither accepted nor refused. */
interface Intent {
  refund: Refund;
  knownOutside: string[];
  where: Place;
  /** The deadline is absent while it waits for a person, or for payments to resume. */
  due?: number;
}

const sumOf = ({ lines }: Charge, ...states: Line['state'][]): number =>
  lines.reduce((sum, { state, amount }) => (states.includes(state) ? sum + amount : sum), 0);

/** Payments' log: every call to the gateway, against its intent, its authorization and its charge. */
export class Ledger {
  private readonly charges = new Map<string, Charge>();
  private readonly intents = new Map<Line, Intent>();

  constructor(
    private readonly findings: Findings,
    private readonly cross: CrossCheck,
  ) {}

  read(entry: Entry<'payments'>): void {
    const { type, data, where } = entry;
    if (type === 'ChargeRecorded') {
      const { customerId, amount, currency } = data.capture;
      const lines = this.charges.get(where.stream)?.lines ?? [];
      this.charges.set(where.stream, { customerId, amount, currency, lines });
      return;
    }
    const charge = this.charges.get(where.stream);
    if (!charge) {
      if ('refund' in data || 'refundId' in data)
        this.findings.add('over_charge', where, 'The refund is of a charge that was never recorded.');
      return;
    }
    if ('refund' in data) this.cross.attest(inLedger(charge.customerId, data.refund));
    switch (type) {
      case 'OutsideRefundBooked':
        charge.lines = charge.lines.concat({ id: data.gatewayId, amount: data.amount, state: 'outside' });
        this.cross.attest(paidBack(data.orderId, data.gatewayId, data.amount));
        if (data.orderId !== undefined) this.expectOnOrder('applied', data.gatewayId, entry);
        return;
      case 'OutsideRefundReversed':
        this.move(charge, data.gatewayId, 'failed');
        return;
      case 'RefundRequested':
        this.requested(charge, data, entry);
        return;
      case 'RefundAttempted':
        this.attempted(charge, data.refundId, entry);
        return;
      case 'RefundAccepted':
        this.accepted(charge, data, entry);
        return;
      case 'RefundDelayed':
      case 'RefundResumed':
      case 'RefundSettled': {
        const line = lineOf(charge, data.refund.id);
        if (line?.state !== 'paid')
          this.findings.add('no_intent', where, 'The refund moved on without having been accepted.');
        else if (line.amount !== data.refund.amount)
          this.findings.add('no_intent', where, 'The refund moved on at another amount than was stored.');
        return;
      }
      case 'RefundFailed':
        this.failed(charge, data, entry);
        return;
      case 'RefundEscalated':
        this.move(charge, data.refund.id, 'escalated');
        return;
      case 'RefundHeld':
      case 'RefundObstructed':
        this.move(charge, data.refund.id);
        return;
      case 'AttemptHeld':
        this.move(charge, data.refundId);
        return;
      default:
        return;
    }
  }

  conclude(time: RunningTime): void {
    for (const { due, where } of this.intents.values())
      if (due !== undefined && time.isLongPast(due))
        this.findings.add(
          'stuck',
          where,
          'The refund has no outcome, is not held, and is no longer being tried.',
        );
  }

  private requested(charge: Charge, { refund, knownCharges }: RefundRequested, entry: Context): void {
    const { where, at, causationId } = entry;
    if (lineOf(charge, refund.id)) {
      this.findings.add('paid_twice', where, 'The refund was requested before.');
      return;
    }
    const paymentId = subjectOf(entry);
    const known = knownCharges.find((each) => each.paymentId === paymentId);
    const knownOutside = known?.outsideRefundIds ?? [];
    // An older Policy does not say which of its own refunds it knew, so it is taken to know all the earlier ones.
    const knew = known && knownOutside.concat(known.refundIds ?? charge.lines.map(({ id }) => id));
    const line: Line = { id: refund.id, amount: refund.amount, state: 'open', knew, attempted: false };
    charge.lines = charge.lines.concat(line);
    this.intents.set(line, { refund, knownOutside, where, due: at });
    this.cross.attest(reached('requested', refund.id));
    this.cross.require(
      authorized(causationId, charge.customerId, { ...refund, paymentId }),
      entry,
      'no_authorization',
      'No earlier authorization names this charge, its customer and this amount.',
    );
  }

  private attempted(charge: Charge, refundId: string, { where, at }: Context): void {
    const line = lineOf(charge, refundId);
    if (!line) {
      this.findings.add('no_intent', where, 'The gateway was called before the refund was stored.');
      return;
    }
    const intent = this.intents.get(line);
    if (!intent || line.state !== 'open') {
      this.findings.add('paid_twice', where, 'The gateway was called again for a refund that had ended.');
      return;
    }
    intent.due = at + RETRY_WITHIN_MS;
    const rival = line.attempted ? undefined : rivalOf(line, charge);
    line.attempted = true;
    if (rival)
      this.findings.add(
        'paid_twice',
        where,
        `Refund ${rival.id} had been sent, and neither authorization knew of the other.`,
      );
    if (charge.lines.some(({ id, state }) => state === 'outside' && !intent.knownOutside.includes(id)))
      this.findings.add(
        'outside_refund_ignored',
        where,
        'The charge had an outside refund that the quote did not know.',
      );
  }

  private accepted(charge: Charge, { refund }: OfRefund, entry: Context): void {
    const { where } = entry;
    const line = lineOf(charge, refund.id);
    const intended = line && this.intents.get(line)?.refund;
    this.cross.attest(paidBack(refund.orderId, refund.id, refund.amount));
    this.cross.expect(
      reached('noted', refund.id),
      entry,
      'The customer never got a receipt for this refund.',
    );
    if (refund.orderId !== undefined) this.expectOnOrder('applied', refund.id, entry);
    if (line?.state === 'paid') {
      this.findings.add('paid_twice', where, 'The refund was accepted before.');
      return;
    }
    if (
      (['paymentId', 'orderId', 'amount', 'currency'] as const).some(
        (term) => intended?.[term] !== refund[term],
      )
    )
      this.findings.add('no_intent', where, 'The accepted refund is not one that was stored beforehand.');
    this.move(charge, refund.id, 'paid');
    const total = sumOf(charge, 'paid', 'outside');
    if (total > charge.amount || refund.currency !== charge.currency)
      this.findings.add(
        'over_charge',
        where,
        `Refunds come to ${total} ${refund.currency} on a charge of ${charge.amount} ${charge.currency}, in minor units.`,
      );
  }

  private failed(charge: Charge, { refund }: OfRefund, entry: Context): void {
    this.move(charge, refund.id, 'failed');
    this.cross.attest(reached('failed', refund.id));
    this.cross.expect(
      reached('failure_noted', refund.id),
      entry,
      'The case never heard that this refund failed.',
    );
    this.cross.expect(reached('released', refund.id), entry, 'Policy never heard that this refund failed.');
    if (refund.orderId !== undefined && refund.gatewayId !== undefined)
      this.expectOnOrder('reversed', refund.id, entry);
  }

  private expectOnOrder(step: 'applied' | 'reversed', refundId: string, entry: Context): void {
    this.cross.expect(reached(step, refundId), entry, "The order's status never followed this event.");
  }

  /** No further attempt is due. Without a state, the refund is only held. */
  private move(charge: Charge, id: string, state?: Line['state']): void {
    const line = lineOf(charge, id);
    if (!line) return;
    line.state = state ?? line.state;
    const intent = this.intents.get(line);
    if (state === 'paid' || state === 'failed') this.intents.delete(line);
    else if (intent) intent.due = undefined;
  }
}

/** Of two authorizations, the later knows of the earlier, unless Policy's log went back between them. */
const rivalOf = (line: Line, { lines }: Charge): Line | undefined =>
  lines
    .filter(({ state, attempted }) => state === 'paid' || (attempted === true && state !== 'failed'))
    .find(({ id, knew }) => knew?.includes(line.id) === false && line.knew?.includes(id) === false);

const lineOf = ({ lines }: Charge, id: string): Line | undefined => lines.find((line) => line.id === id);
