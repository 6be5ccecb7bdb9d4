import type { ReactNode } from 'react';

const PATHS = {
  queue: 'M3 13l3-8h12l3 8v6H3zM3 13h5l1.5 3h5l1.5-3h5',
  cases: 'M4 5h16v11H10l-4 4v-4H4zM8 9h8M8 12h5',
  policy: 'M12 3l8 3v6c0 4.5-3.3 7.7-8 9-4.7-1.3-8-4.5-8-9V6zM9 12l2 2 4-4',
  overview: 'M4 20h16M7 16v-5M12 16V5M17 16V9',
  send: 'M21 3L10 14M21 3l-7 18-4-7-7-4z',
  play: 'M7 4l13 8-13 8z',
  lock: 'M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 017 0v3',
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): ReactNode {
  return (
    <svg className="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
