import type { ChangeEvent, ReactNode } from 'react';

interface Props {
  label: string;
  value: string;
  onChange: (value: string) => void;
  /** Given for text of more than one line. */
  rows?: number;
  required?: boolean;
  maxLength?: number;
  autoFocus?: boolean;
}

export function TextField({ label, onChange, rows, maxLength = 4000, ...rest }: Props): ReactNode {
  const shared = {
    ...rest,
    maxLength,
    // The browser's own check takes spaces for an answer.
    ref: (field: HTMLInputElement | HTMLTextAreaElement | null) =>
      field?.setCustomValidity(rest.required && /^\s+$/.test(rest.value) ? 'Write something here.' : ''),
    onChange: ({ target }: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) => onChange(target.value),
  };
  return (
    <label className="field">
      {label}
      {rows ? <textarea rows={rows} {...shared} /> : <input {...shared} />}
    </label>
  );
}
