import type { Principle } from '@redress/contracts';
import type { ReactNode } from 'react';
import { Button } from '../ui/button';
import { TextField } from '../ui/text-field';
import type { Editing } from './settings';

export function Principles({ value: principles, onChange }: Editing<Principle[]>): ReactNode {
  return (
    <>
      {principles.map((principle, i) => {
        const edit = (change: Partial<Principle>): void =>
          onChange(principles.with(i, { ...principle, ...change }));
        const others = principles.toSpliced(i, 1);
        return (
          <div key={i} className="nested" role="group" aria-label={`Principle ${i + 1}`}>
            <div className="inline-form">
              <TextField
                label={`Principle ${i + 1}`}
                required
                maxLength={300}
                value={principle.title}
                onChange={(title) => edit({ title })}
              />
              <Button disabled={i === 0} onClick={() => onChange(others.toSpliced(i - 1, 0, principle))}>
                Move up
              </Button>
              <Button onClick={() => onChange(others)}>Remove</Button>
            </div>
            <TextField
              label="What it means"
              rows={2}
              value={principle.description}
              onChange={(description) => edit({ description })}
            />
          </div>
        );
      })}
      <div>
        <Button onClick={() => onChange([...principles, { title: '', description: '' }])}>
          Add a principle
        </Button>
      </div>
    </>
  );
}
