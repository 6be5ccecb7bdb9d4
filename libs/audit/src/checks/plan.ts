// The audit works out a quote's steps for itself, and shares only their kinds with the services.
import {
  sameData,
  type Quote,
  type ShopAction,
  type ShopStepKind,
  type StepKind,
  type Units,
} from '@redress/contracts';
import type { Code } from '../findings';
import { cancelled, doneInTime, returned, type Fact } from './facts';

/** A step that another may have to wait for. Nothing waits for a refund, and `ledger.ts` checks it in Payments' log. */
export type Awaited = Exclude<StepKind, 'refund'>;

/** How another log shows that a step was done. */
interface Proof {
  fact: (eventId: string | undefined, quoteId: string) => Fact;
  code: Code;
  lack: string;
}

const BY_THE_SHOP: Proof = {
  fact: doneInTime,
  code: 'no_confirmation',
  lack: 'The shop had not confirmed its step in time.',
};

export const PROOFS: Record<Awaited, Proof> = {
  cancel: { fact: cancelled, code: 'no_cancellation', lack: 'The order had not been cancelled first.' },
  await_return: { fact: returned, code: 'no_return', lack: 'The goods had not come back.' },
  ship: BY_THE_SHOP,
  store_credit: BY_THE_SHOP,
  edit_lines: BY_THE_SHOP,
  change_address: BY_THE_SHOP,
};

const ACTIONS: Record<NonNullable<Quote['remedy']>, ShopStepKind> = {
  exchange: 'ship',
  reshipment: 'ship',
  store_credit: 'store_credit',
  order_edit: 'edit_lines',
  address_change: 'change_address',
};

/** The steps that come before any refund, in their order. */
export function stepsOf({ reason, remedy }: Quote, awaitsGoods: boolean): Awaited[] {
  const steps: Awaited[] = [];
  if (reason === 'CANCEL') steps.push('cancel');
  if (awaitsGoods) steps.push('await_return');
  if (remedy !== undefined) steps.push(ACTIONS[remedy]);
  return steps;
}

const unitsIn = (lines: readonly Units[] = []): Units[] =>
  lines.map(({ sku, quantity }) => ({ sku, quantity }));

export function isAsQuoted(action: ShopAction, quote: Quote): boolean {
  const removes = quote.remedy === 'order_edit' ? quote.items : [];
  return (
    quote.remedy !== undefined &&
    action.kind === ACTIONS[quote.remedy] &&
    (['orderId', 'credit', 'balanceDue', 'currency'] as const).every(
      (term) => action[term] === quote[term],
    ) &&
    sameData(unitsIn(action.items), unitsIn(quote.sends)) &&
    sameData(unitsIn(action.removes), unitsIn(removes))
  );
}
