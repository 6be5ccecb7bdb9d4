import type { Rulebook } from '@redress/contracts/browser';
import type { ReactNode } from 'react';
import { MODES } from '../words/labels';
import { Section, type Editing } from './settings';

export function ModeSetting({ value: rulebook, onChange }: Editing<Rulebook>): ReactNode {
  return (
    <Section title="Mode" lead="How far the agent may go by itself.">
      <div className="modes" role="radiogroup" aria-label="Mode">
        {(['shadow', 'review', 'live'] as const).map((mode) => (
          <label key={mode}>
            <input
              type="radio"
              name="mode"
              checked={rulebook.mode === mode}
              onChange={() => onChange({ ...rulebook, mode })}
            />
            <strong>{MODES[mode][0]}</strong>
            <span className="hint">{MODES[mode][1]}</span>
          </label>
        ))}
      </div>
    </Section>
  );
}
