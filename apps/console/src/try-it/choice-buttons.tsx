import type { CaseView } from '@redress/api';
import type { ReactNode } from 'react';
import { Button } from '../ui/button';
import { choicesWithButtons } from './open-question';

export function ChoiceButtons({
  current,
  busy,
  onPick,
}: {
  current: CaseView;
  busy: boolean;
  onPick: (choiceId: string) => void;
}): ReactNode {
  if (!current.choices?.length) return null;
  return (
    <div className="row answers" role="group" aria-label="Choices">
      {choicesWithButtons(current).map(({ id, label }) => (
        <Button key={id} dir="auto" busy={busy} onClick={() => onPick(id)}>
          {label}
        </Button>
      ))}
      <p className="hint">
        {current.asks === 'quantity'
          ? 'You can also type how many.'
          : 'You can also answer in your own words.'}
      </p>
    </div>
  );
}
