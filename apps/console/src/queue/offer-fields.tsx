import { money } from '@redress/api';
import type { Address, Order } from '@redress/contracts';
import { Fragment, type ReactNode } from 'react';
import { useRulebook } from '../api/shop';
import { useSession } from '../session/session';
import { AmountInput } from '../ui/amount-input';
import { QuantityField } from '../ui/quantity-field';
import { TextField } from '../ui/text-field';
import { linesOf, namesVariants, typedQuantity, type OfferDraft } from './offer-draft';

interface Props {
  draft: OfferDraft;
  edit: (change: Partial<OfferDraft>) => void;
}

export function ItemFields({ draft, edit, order }: Props & { order: Order }): ReactNode {
  const isExchange = draft.wants === 'exchange';
  return linesOf(order).map((line) => {
    const { sku, name, quantity } = line;
    const typed = typedQuantity(draft, order, sku);
    return (
      <Fragment key={sku}>
        <QuantityField
          label={name}
          outOf={quantity}
          value={typed}
          onChange={(changed) => edit({ quantities: { ...draft.quantities, [sku]: changed } })}
        />
        {namesVariants(draft) && Number(typed) > 0 && (
          <div className="nested">
            <TextField
              label={`SKU to send in place of ${sku}${isExchange ? '' : ' (optional)'}`}
              required={isExchange}
              maxLength={200}
              value={draft.variants[sku] ?? ''}
              onChange={(variant) => edit({ variants: { ...draft.variants, [sku]: variant } })}
            />
          </div>
        )}
      </Fragment>
    );
  });
}

const ADDRESS_PARTS: [part: keyof Address, label: string, maxLength: number, required: boolean][] = [
  ['line1', 'Street and number', 200, true],
  ['line2', 'Second line (optional)', 200, false],
  ['city', 'City', 100, true],
  ['region', 'Region (optional)', 100, false],
  ['postalCode', 'Postal code (if there is one)', 20, false],
  ['country', 'Country, in two letters such as US', 2, true],
];

export function AddressFields({ draft: { address }, edit }: Props): ReactNode {
  return (
    <div className="columns" role="group" aria-label="New address">
      {ADDRESS_PARTS.map(([part, label, maxLength, required]) => (
        <TextField
          key={part}
          label={label}
          maxLength={maxLength}
          required={required}
          value={address[part] ?? ''}
          onChange={(text) => edit({ address: { ...address, [part]: text } })}
        />
      ))}
    </div>
  );
}

export function GoodwillField({ draft, edit, order: { currency } }: Props & { order: Order }): ReactNode {
  const { staff } = useSession();
  const limits = useRulebook().data?.rulebook.rules.GOODWILL?.limits;
  const limit = limits?.find((each) => each.staff === staff?.name)?.upTo[currency];
  return (
    <div className="columns">
      <label className="field">
        Amount in {currency}
        <AmountInput
          currency={currency}
          least={1}
          value={draft.amount}
          onChange={(amount) => edit({ amount })}
        />
        <span className="hint">
          {limit
            ? `You may offer up to ${money({ amount: limit, currency })}.`
            : `You have no goodwill limit in ${currency}, so you may offer nothing. A manager sets one in Policy.`}
        </span>
      </label>
    </div>
  );
}
