import type { ReactNode } from 'react';
import { Bar } from '../ui/bar';
import { Empty } from '../ui/states';

export function Ranking({
  rows,
  none,
}: {
  rows: { label: string; value: string; share: number; hint?: string }[];
  none: string;
}): ReactNode {
  if (rows.length === 0) return <Empty title={none} />;
  return (
    <ul className="ranking">
      {rows.map(({ label, value, share, hint }, i) => (
        <li key={i}>
          <div className="spread">
            {label}
            <span className="amount">{value}</span>
          </div>
          <Bar share={share} />
          {hint && <p className="hint">{hint}</p>}
        </li>
      ))}
    </ul>
  );
}
