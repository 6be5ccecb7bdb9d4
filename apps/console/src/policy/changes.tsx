import type { ReactNode } from 'react';
import { REASONS, labelIn } from '../words/labels';
import { partsOf } from './change-parts';

export function RulebookChanges({
  changes,
  label = 'Changes',
}: {
  changes: string[];
  label?: string;
}): ReactNode {
  return (
    <ul className="changes" aria-label={label}>
      {changes.map((change) => {
        const [subject, before, after] = partsOf(change);
        return (
          <li key={change}>
            <span>{subject.replace(/^[A-Z_]+(?=:)/, (reason) => labelIn(REASONS, reason))}</span>
            {after && (
              <span>
                <del>{before}</del> → <ins>{after}</ins>
              </span>
            )}
          </li>
        );
      })}
    </ul>
  );
}

export function DirectionChanges({ changes }: { changes: string[] }): ReactNode {
  return (
    <ul className="changes" aria-label="Changes">
      {changes.map((change, i) => (
        <li key={i}>{change}</li>
      ))}
    </ul>
  );
}
