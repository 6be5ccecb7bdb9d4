import type { AmountByCurrency } from '@redress/contracts';
import { useId, useState, type ReactNode } from 'react';
import { TextField } from '../ui/text-field';
import { CURRENCIES, amountsIn, decimalOf, minorUnitsIn } from '../words/money';

// A field keeps its own text and reports only valid values. The browser stops the form while one is invalid.

export interface Editing<T> {
  value: T;
  onChange: (value: T) => void;
}

export function Section({
  title,
  lead,
  children,
}: {
  title: ReactNode;
  lead: string;
  children: ReactNode;
}): ReactNode {
  const id = useId();
  return (
    <section className="section" aria-labelledby={id}>
      <div>
        <h3 id={id}>{title}</h3>
        <p className="hint">{lead}</p>
      </div>
      <div className="settings">{children}</div>
    </section>
  );
}

export function CountSetting({
  label,
  unit,
  range: [min, max],
  value,
  onChange,
}: Editing<number> & { label: string; unit: string; range: [min: number, max: number] }): ReactNode {
  const [text, setText] = useState(String(value));
  return (
    <label className="setting">
      {label}
      <span className="with-unit">
        <input
          type="number"
          required
          min={min}
          max={max}
          value={text}
          onChange={({ target }) => {
            setText(target.value);
            if (target.validity.valid) onChange(target.valueAsNumber);
          }}
        />
        {unit}
      </span>
    </label>
  );
}

/** Text of several lines that is left out of the rulebook while it is blank. */
export function OptionalTextSetting({
  label,
  maxLength,
  value = '',
  onChange,
}: Editing<string | undefined> & { label: string; maxLength: number }): ReactNode {
  const [text, setText] = useState(value);
  return (
    <TextField
      label={label}
      rows={3}
      maxLength={maxLength}
      value={text}
      onChange={(typed) => {
        setText(typed);
        onChange(typed.trim() || undefined);
      }}
    />
  );
}

export function Toggle({ label, value, onChange }: Editing<boolean> & { label: string }): ReactNode {
  return (
    <label className="toggle">
      <input type="checkbox" checked={value} onChange={({ target }) => onChange(target.checked)} />
      {label}
    </label>
  );
}

export function AmountsSetting({
  label,
  value,
  onChange,
}: Editing<AmountByCurrency> & { label: string }): ReactNode {
  const [chosen, setChosen] = useState('');
  const addable = CURRENCIES.filter((currency) => value[currency] === undefined);
  const without = (currency: string): AmountByCurrency =>
    Object.fromEntries(Object.entries(value).filter(([each]) => each !== currency));
  const toAdd = addable.includes(chosen) ? chosen : '';
  return (
    <div className="amounts" role="group" aria-label={label}>
      <span>{label}</span>
      <div className="row">
        {amountsIn(value).map(({ amount, currency }) => (
          <span key={currency} className="money-field">
            <AmountInput
              label={`${label}, in ${currency}`}
              currency={currency}
              isNew={currency === chosen}
              value={amount}
              onChange={(changed) => onChange({ ...value, [currency]: changed })}
            />
            {currency}
            <button
              type="button"
              aria-label={`Remove ${currency}`}
              onClick={() => onChange(without(currency))}
            >
              ×
            </button>
          </span>
        ))}
        <select aria-label="Currency to add" value={toAdd} onChange={({ target }) => setChosen(target.value)}>
          <option value="">Add a currency…</option>
          {addable.map((currency) => (
            <option key={currency}>{currency}</option>
          ))}
        </select>
        {toAdd && (
          <button type="button" onClick={() => onChange({ ...value, [toAdd]: 0 })}>
            Add {toAdd}
          </button>
        )}
      </div>
    </div>
  );
}

function AmountInput({
  label,
  currency,
  isNew,
  value,
  onChange,
}: Editing<number> & { label: string; currency: string; isNew: boolean }): ReactNode {
  const [text, setText] = useState(isNew && value === 0 ? '' : decimalOf({ amount: value, currency }));
  return (
    <input
      aria-label={label}
      inputMode="decimal"
      required
      autoFocus={isNew}
      value={text}
      onChange={({ target }) => {
        const amount = minorUnitsIn(target.value, currency);
        const example = decimalOf({ amount: 125_000, currency });
        target.setCustomValidity(
          amount === undefined ? `Write an amount in ${currency} like ${example}.` : '',
        );
        setText(target.value);
        if (amount !== undefined) onChange(amount);
      }}
    />
  );
}

/** Amounts that may be left out altogether, which means no limit. */
export function LimitSetting({
  label,
  value,
  onChange,
}: Editing<AmountByCurrency | undefined> & { label: string }): ReactNode {
  return (
    <>
      <Toggle
        label={label}
        value={value !== undefined}
        onChange={(isOn) => onChange(isOn ? {} : undefined)}
      />
      {value && (
        <div className="nested">
          <AmountsSetting label="Up to" value={value} onChange={onChange} />
        </div>
      )}
    </>
  );
}
