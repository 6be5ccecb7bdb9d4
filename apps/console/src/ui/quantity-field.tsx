import type { ReactNode } from 'react';

/** How many of a line's units are meant, as typed. */
export function QuantityField({
  label,
  outOf,
  value,
  onChange,
}: {
  label: string;
  outOf: number;
  value: string;
  onChange: (value: string) => void;
}): ReactNode {
  return (
    <label className="setting">
      {label}
      <span className="with-unit">
        <input
          type="number"
          required
          min={0}
          max={outOf}
          value={value}
          onChange={({ target }) => onChange(target.value)}
        />
        of {outOf}
      </span>
    </label>
  );
}
