import type { AmountByCurrency } from '@redress/contracts';
import { useState, type ReactNode } from 'react';
import { TextField } from '../ui/text-field';
import { AmountsSetting, fieldsOf, type Editing } from './settings';

interface PersonalLimit {
  name: string;
  upTo: AmountByCurrency;
}

/** A limit for each of some members of staff. */
export function PersonalLimits({
  labels,
  value: limits,
  onChange,
}: Editing<PersonalLimit[]> & { labels: Record<keyof PersonalLimit | 'add', string> }): ReactNode {
  // Rows have no ids, so a removal starts their fields afresh.
  const [removals, setRemovals] = useState(0);
  const remove = (i: number): void => {
    onChange(limits.toSpliced(i, 1));
    setRemovals(removals + 1);
  };
  return (
    <>
      {limits.map((limit, i) => {
        const field = fieldsOf(limit, (changed) => onChange(limits.with(i, changed)));
        return (
          <div key={`${removals} ${i}`} className="nested">
            <div className="inline-form">
              <TextField
                label={labels.name}
                required
                maxLength={200}
                autoFocus={limit.name === ''}
                {...field('name')}
              />
              <button type="button" onClick={() => remove(i)}>
                Remove
              </button>
            </div>
            <AmountsSetting label={labels.upTo} {...field('upTo')} />
          </div>
        );
      })}
      <div>
        <button type="button" onClick={() => onChange([...limits, { name: '', upTo: {} }])}>
          {labels.add}
        </button>
      </div>
    </>
  );
}
