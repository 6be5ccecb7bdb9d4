import type { ReactNode } from 'react';

/** Illustrates a figure that stands beside it. `share` is from 0 to 1. */
export function Bar({ share }: { share: number }): ReactNode {
  return (
    <span className="bar" aria-hidden="true">
      <span style={{ width: `${share * 100}%` }} />
    </span>
  );
}
