import { money } from '@redress/api';
import {
  SHOP_REMEDIES,
  planOf,
  worthOf,
  type NamedUnits,
  type Offer,
  type RemedyOffer,
  type Step,
} from '@redress/contracts/browser';
import { REMEDIES } from './labels';

/** A case names every offer's remedy, whereas a plan is derived from an offer that names only the shop's. */
export const asOffer = (offer: RemedyOffer): Offer => ({
  ...offer,
  remedy: SHOP_REMEDIES.find((remedy) => remedy === offer.remedy),
});

export const unitsIn = (units: readonly NamedUnits[]): string =>
  units.map(({ quantity, name }) => `${quantity} × ${name}`).join(', ');

/** What a button grants or approves: "34.50 USD", or "the exchange". */
export const objectOf = (offer: Offer): string =>
  offer.remedy ? `the ${REMEDIES[offer.remedy].toLowerCase()}` : money(offer);

/** A change of address is worth nothing, and may have no currency. */
export const worthIn = (offer: Offer): string | undefined =>
  offer.remedy === 'address_change' ? undefined : money(worthOf(offer));

function stepIn(step: Step): string {
  switch (step.kind) {
    case 'cancel':
      return 'The order is cancelled';
    case 'await_return':
      return 'The goods come back';
    case 'refund':
      return `${money(step)} is refunded`;
    case 'ship':
      return `The shop sends ${unitsIn(step.items)}`;
    case 'store_credit':
      return `The shop gives ${money(step)} of store credit`;
    case 'edit_lines':
      return `The shop takes ${unitsIn(step.removes)} off the order${step.adds.length > 0 ? `, and adds ${unitsIn(step.adds)}` : ''}`;
    case 'change_address':
      return `The shop changes the address of ${step.orderId === undefined ? 'the customer' : `order ${step.orderId}`}`;
  }
}

export const stepsIn = (offer: Offer): string[] => planOf(offer).map(stepIn);

/** The last line of an offer: which way money goes, and how much. */
export function bottomLineOf({ amount, credit, balanceDue }: Offer): [label: string, amount: number] {
  if (credit !== undefined) return ['Store credit', credit];
  if (balanceDue) return ['The customer pays the shop', balanceDue];
  return [amount > 0 ? 'Refund' : 'Nothing to pay or refund', amount];
}
