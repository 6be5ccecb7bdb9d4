import { countBySku, type Basis, type Offer } from '@redress/contracts';
import { phrase, type Phrase } from '../templates/phrase';
import { counted } from './phrases';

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
  if (reason !== 'DEFECTIVE' && reason !== 'CHANGED_MIND') return undefined;
  const ordered = countBySku(basis?.ordered ?? []);
  const goods = items
    .map(({ sku, name, quantity }) => {
      const held = ordered.get(sku) ?? quantity;
      return quantity < held
        ? phrase('goods_some', { count: quantity, items: counted({ name, quantity: held }) })
        : phrase('goods_all', { items: counted({ name, quantity }) });
    })
    .reduce((first, rest) => phrase('goods_and', { first, rest }));
  return phrase(reason === 'DEFECTIVE' ? 'claim_defective' : 'claim_changed_mind', { goods });
}
