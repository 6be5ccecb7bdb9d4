import { countBySku, type Basis, type Offer, type Reason } from '@redress/contracts';
import type { TemplateName } from '../templates/defaults';
import { phrase, type Phrase } from '../templates/phrase';
import { counted } from './phrases';

const CLAIMS_ABOUT_GOODS: Partial<Record<Reason, Extract<TemplateName, `claim_${string}`>>> = {
  DEFECTIVE: 'claim_defective',
  CHANGED_MIND: 'claim_changed_mind',
  MISSING_ITEM: 'claim_missing_item',
  WRONG_ITEM: 'claim_wrong_item',
  CHANGE_ORDER: 'claim_change_order',
};

export const isAboutSomeGoods = (reason?: Reason): boolean =>
  reason !== undefined && reason in CLAIMS_ABOUT_GOODS;

/** What an offer takes the customer to have said. For a loss or a delay the records speak instead. */
export function restsOn(offered: Offer, basis?: Basis): Phrase[] {
  const claim = claimOf(offered, basis);
  if (!claim) return [];
  if (!basis || basis.inferred) return [phrase('basis_reported', { claim })];
  return basis.words === undefined
    ? [phrase('basis_stated', { claim })]
    : [phrase('basis_quoted', { words: basis.words, claim })];
}

function claimOf({ reason, items }: Offer, basis?: Basis): Phrase | undefined {
  if (reason === 'CANCEL') return phrase('claim_cancel');
  if (reason === 'CHANGE_ADDRESS') return phrase('claim_change_address');
  const claim = CLAIMS_ABOUT_GOODS[reason];
  if (!claim) return undefined;
  const ordered = countBySku(basis?.ordered ?? []);
  const goods = items
    .map(({ sku, name, quantity }) => {
      const held = ordered.get(sku) ?? quantity;
      return quantity < held
        ? phrase('goods_some', { count: quantity, items: counted({ name, quantity: held }) })
        : phrase('goods_all', { items: counted({ name, quantity }) });
    })
    .reduce((first, rest) => phrase('goods_and', { first, rest }));
  return phrase(claim, { goods });
}
