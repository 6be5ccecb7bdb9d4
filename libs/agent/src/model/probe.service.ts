import {
  DAY,
  DEFAULT_DIRECTION_KEY,
  isRefusal,
  noDirection,
  plus,
  type Decision,
  type Offer,
  type Order,
} from '@redress/contracts';
import type { AgentEvent } from '../events';
import { recordEvidence } from '../sessions/evidence';
import type { AgentSession } from '../sessions/session';
import { sessionStream } from '../sessions/session-stream';
import { takeStep, type PlannedCalls } from '../sessions/steps';
import { hearRuling, startTurn } from '../sessions/turns';
import { ModelFailure } from './failure';
import type { ModelClient } from './model.client';

const COMPLAINT = 'The desk lamp from order 1001 arrived broken. Please refund it.';
const LAMP = { sku: 'LAMP', name: 'Desk lamp', quantity: 1 };
const PRICE = { amount: 3000, currency: 'USD' };

export interface Probe {
  /** The steps that the model took: two, unless it failed or called no tool. */
  plans: PlannedCalls[];
  failure?: ModelFailure;
}

const orderAt = (now: string): Order => ({
  id: '1001',
  customerId: 'probe',
  currency: PRICE.currency,
  status: 'DELIVERED',
  fulfilment: 'DELIVERED',
  placedAt: plus(now, -5 * DAY),
  items: [{ ...LAMP, unitPrice: PRICE.amount }],
  shipping: { method: 'standard', fee: 0 },
  discount: 0,
  tax: 0,
  total: PRICE.amount,
  shipments: [{ id: 'parcel', kind: 'original', events: [{ status: 'delivered', at: plus(now, -DAY) }] }],
});

const quoteAt = (now: string): Offer => ({
  id: 'quo_probe',
  reason: 'DEFECTIVE',
  orderId: '1001',
  items: [{ ...LAMP, amount: PRICE.amount }],
  shipping: 0,
  ...PRICE,
  returnRequired: false,
  expiresAt: plus(now, DAY),
});

/** Plays two steps of a made-up case in memory, with the very requests that a customer's turn would make. */
export async function probeModel(model: ModelClient, now: string): Promise<Probe> {
  let session: AgentSession = sessionStream.initial('probe');
  const record = (decision: Decision<AgentEvent>): void => {
    for (const event of isRefusal(decision) ? [] : decision)
      session = sessionStream.evolve(session, { ...event, time: now, actor: '' });
  };
  record(startTurn(session, 'probe', { caseId: 'probe', turn: 1, personal: { text: COMPLAINT } }));
  record(recordEvidence(session, 1, { orders: [orderAt(now)], charges: [] }));
  const plans: PlannedCalls[] = [];
  while (plans.length < 2 && plans.every(({ calls }) => calls.length > 0)) {
    const plan = await model.plan(session, noDirection(DEFAULT_DIRECTION_KEY).direction);
    if (plan instanceof ModelFailure) return { plans, failure: plan };
    plans.push(plan);
    const effects = takeStep(session, { plan, plannedOn: session }, now);
    // The turn is kept open, so that a model which ends it at once still takes a second step.
    if (!isRefusal(effects))
      record(effects.filter(({ type }) => type === 'StepTaken' || type === 'QuoteRequested'));
    for (const { claimId } of session.turn.rulings)
      record(hearRuling(session, { caseId: 'probe', claimId, quote: quoteAt(now), exceptionFor: [] }));
  }
  return { plans };
}
