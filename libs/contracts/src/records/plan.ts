import { totalOf, type Money } from '../money';
import type { Offer, QuotedItem } from './quote';
import { SHOP_STEP_KINDS, type ShopStepKind } from './shop-action';

/** One thing that a quote does. Policy begins each step only when the one before it is done. */
export type Step =
  | { kind: 'cancel'; orderId: string }
  | { kind: 'await_return'; orderId: string }
  | { kind: 'refund'; amount: number; currency: string }
  | { kind: 'ship'; items: readonly QuotedItem[] }
  | { kind: 'store_credit'; amount: number; currency: string }
  | { kind: 'edit_lines'; removes: readonly QuotedItem[]; adds: readonly QuotedItem[] }
  | { kind: 'change_address'; orderId?: string };

export type StepKind = Step['kind'];

export type ShopStep = Extract<Step, { kind: ShopStepKind }>;

export type Plan = readonly Step[];

export type RemedyKind = NonNullable<Offer['remedy']> | 'refund' | 'cancellation';

export const remedyOf = ({ remedy, reason }: Pick<Offer, 'remedy' | 'reason'>): RemedyKind =>
  remedy ?? (reason === 'CANCEL' ? 'cancellation' : 'refund');

/** A plan is derived and never stored, so a quote means the same to every release that reads it. */
export function planOf(offer: Offer): Plan {
  const { orderId, returnRequired, amount, currency, items, sends = [], credit = 0 } = offer;
  const refund: Step = { kind: 'refund', amount, currency };
  const difference = amount > 0 ? [refund] : [];
  const goodsBack: Step[] =
    returnRequired && orderId !== undefined ? [{ kind: 'await_return', orderId }] : [];
  switch (remedyOf(offer)) {
    case 'refund':
      return [...goodsBack, refund];
    case 'cancellation':
      return orderId === undefined ? [refund] : [{ kind: 'cancel', orderId }, refund];
    case 'exchange':
    case 'reshipment':
      return [...goodsBack, { kind: 'ship', items: sends }, ...difference];
    case 'store_credit':
      return [...goodsBack, { kind: 'store_credit', amount: credit, currency }];
    case 'order_edit':
      return [{ kind: 'edit_lines', removes: items, adds: sends }, ...difference];
    case 'address_change':
      return [{ kind: 'change_address', orderId }];
  }
}

export const hasStep = (plan: Plan, kind: StepKind): boolean => plan.some((step) => step.kind === kind);

export const isShopStep = (step: Step): step is ShopStep =>
  SHOP_STEP_KINDS.some((kind) => kind === step.kind);

/** What a remedy counts for towards caps and limits: its money, or else what was paid for the units that it takes. */
export function worthOf(offer: Pick<Offer, 'remedy' | 'amount' | 'credit' | 'items' | 'currency'>): Money {
  const { remedy, amount, credit, items, currency } = offer;
  return { amount: remedy === undefined ? amount : (credit ?? totalOf(items)), currency };
}

/** The number that a customer puts on the parcel. */
export const returnNumberOf = (quoteId: string): string => `R-${quoteId.slice(-8).toUpperCase()}`;
