import type { ReactNode } from 'react';
import { REASONS, labelIn } from '../words/labels';

/** The server words a change as "DEFECTIVE: the window: 30 days -> 45 days". */
export function RulebookChanges({ changes }: { changes: string[] }): ReactNode {
  return (
    <ul className="changes" aria-label="Changes">
      {changes.map((change) => {
        const [, subject = change, before, after] = /^(.+): (.+) -> (.+)$/.exec(change) ?? [];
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
