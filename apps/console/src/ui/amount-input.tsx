import { decimalOf, minorUnitsIn } from '@redress/api';
import { useEffect, useRef, type ComponentProps, type ReactNode } from 'react';

/** A field for money as people type it. The browser stops the form while the text is no amount in the currency. */
export function AmountInput({
  currency,
  least = 0,
  value,
  onChange,
  ...rest
}: Omit<ComponentProps<'input'>, 'onChange'> & {
  currency: string;
  /** The smallest amount, in minor units. */
  least?: number;
  value: string;
  onChange: (text: string) => void;
}): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => {
    const amount = minorUnitsIn(value, currency);
    const example = decimalOf({ amount: 125_000, currency });
    input.current?.setCustomValidity(
      amount === undefined || amount < least ? `Write an amount in ${currency} like ${example}.` : '',
    );
  }, [value, currency, least]);
  return (
    <input
      {...rest}
      ref={input}
      inputMode="decimal"
      required
      value={value}
      onChange={({ target }) => onChange(target.value)}
    />
  );
}
