import { amountsIn, decimalOf, minorUnitsIn } from '@redress/api';
import { CURRENCIES, type AmountByCurrency, type Rulebook } from '@redress/contracts/browser';
import { useId, useState, type ReactNode } from 'react';
import { AmountInput } from '../ui/amount-input';
import { TextField } from '../ui/text-field';
import { Toggle } from '../ui/toggle';
import { useLastValue } from './last-value';

// A field keeps its own text and reports only valid values. The browser stops the form while one is invalid.

export interface Editing<T> {
  value: T;
  onChange: (value: T) => void;
}

/** Binds a field of `whole` to a setting. */
export function fieldsOf<T>(
  whole: T,
  onChange: (whole: T) => void,
): <K extends keyof T>(name: K) => Editing<T[K]> {
  return (name) => ({ value: whole[name], onChange: (value) => onChange({ ...whole, [name]: value }) });
}

export function Section({
  title,
  lead,
  children,
}: {
  title: string;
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
  problem = '',
  value,
  onChange,
}: Editing<number> & {
  label: string;
  unit: string;
  range: [min: number, max: number];
  /** What is wrong with the value beside another setting. */
  problem?: string;
}): ReactNode {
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
          ref={(field) => field?.setCustomValidity(problem)}
          value={text}
          onChange={({ target }) => {
            setText(target.value);
            target.setCustomValidity('');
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
            <AmountSetting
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

function AmountSetting({
  label,
  currency,
  isNew,
  value,
  onChange,
}: Editing<number> & { label: string; currency: string; isNew: boolean }): ReactNode {
  const [text, setText] = useState(isNew && value === 0 ? '' : decimalOf({ amount: value, currency }));
  return (
    <AmountInput
      aria-label={label}
      currency={currency}
      autoFocus={isNew}
      value={text}
      onChange={(typed) => {
        const amount = minorUnitsIn(typed, currency);
        setText(typed);
        if (amount !== undefined) onChange(amount);
      }}
    />
  );
}

/** Amounts that may be left out altogether, which means no limit. */
export function LimitSetting({
  label,
  settingIn,
  value,
  onChange,
}: Editing<AmountByCurrency | undefined> & {
  label: string;
  settingIn: (rulebook: Rulebook) => AmountByCurrency | undefined;
}): ReactNode {
  const last = useLastValue(value, settingIn) ?? {};
  return (
    <>
      <Toggle
        label={label}
        value={value !== undefined}
        onChange={(isOn) => onChange(isOn ? last : undefined)}
      />
      {value && (
        <div className="nested">
          <AmountsSetting label="Up to" value={value} onChange={onChange} />
        </div>
      )}
    </>
  );
}
