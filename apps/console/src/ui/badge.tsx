import type { ReactNode } from 'react';
import type { Status } from '../words/statuses';

export function Badge({ status: [label, tone] }: { status: Status }): ReactNode {
  return <span className={`badge ${tone}`}>{label}</span>;
}
