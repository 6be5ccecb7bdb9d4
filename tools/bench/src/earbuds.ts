// The case that Redress is measured on: a customer with two orders has a dead earbud, and is refunded.
import assert from 'node:assert/strict';
import type { CaseView } from '@redress/api';
import { DAY, digest, plus, type ChargeFacts, type OrderFacts, type Profile } from '@redress/contracts';
import type { Turn } from './contender';

export const SAYS = ['I want a refund', 'the earbuds. the left one is dead', 'yes please'] as const;

const SHIPPING = 740;
const EARBUDS_PRICE = 7900;
const MODELS_ON_SALE = 500;
const CASES_A_SEASON = 5000;

export interface Purchase {
  orderId: string;
  order: OrderFacts;
  paymentId: string;
  payment: ChargeFacts;
}

export const PROFILE: Profile = { name: 'Ada Example', email: 'ada@example.com' };

/** Ids are as long as Stripe's, and like them in no order, so that no index has an easy time. */
const gatewayId = (prefix: string, of: string | number, length: number): string =>
  `${prefix}_${digest([of]).slice(0, length)}`;

export const customerOf = (caseNumber: number): string => gatewayId('cus', caseNumber, 14);

/** Each case also adds to its SKU's incident. Models come and go, so a late case is as much work as an early one. */
const skuOf = (caseNumber: number): string =>
  `EB-${Math.floor(caseNumber / CASES_A_SEASON)}-${caseNumber % MODELS_ON_SALE}`;

export function purchasesOf(caseNumber: number): Purchase[] {
  const now = new Date().toISOString();
  const products = [
    { sku: skuOf(caseNumber), name: 'Wireless earbuds', unitPrice: EARBUDS_PRICE },
    { sku: 'CB-2', name: 'Cable', unitPrice: 900 },
  ];
  return products.map((product, i) => {
    const orderId = `ord_${caseNumber}_${i}`;
    const common = { customerId: customerOf(caseNumber), currency: 'USD' };
    const [placedAt, total] = [plus(now, -(8 + i) * DAY), product.unitPrice + SHIPPING];
    const delivered = { status: 'delivered', at: plus(placedAt, 4 * DAY) } as const;
    return {
      orderId,
      order: {
        ...common,
        status: 'DELIVERED',
        placedAt,
        items: [{ ...product, quantity: 1 }],
        shipping: { method: 'standard', fee: SHIPPING },
        discount: 0,
        tax: 0,
        total,
        shipments: [{ id: 'shp_1', kind: 'original', events: [delivered] }],
      },
      paymentId: gatewayId('ch', orderId, 24),
      payment: { ...common, orderId, amount: total, description: `Order ${orderId}`, capturedAt: placedAt },
    };
  });
}

/** Each turn adds the customer's message and one answer. */
export const isAnswered = ({ status, messages }: CaseView, turn: Turn): boolean =>
  status !== 'working' && messages.length >= 2 * (turn + 1);

export function checkAnswer({ status, offer, refunds }: CaseView, turn: Turn): void {
  const owed = EARBUDS_PRICE + SHIPPING;
  assert.equal(status, turn === 2 ? 'resolved' : 'awaiting_customer');
  assert.equal(offer?.amount, turn === 1 ? owed : undefined);
  assert.equal(refunds[0]?.amount, turn === 2 ? owed : undefined);
}
