import type { ReactNode } from 'react';

export function Form({
  onSubmit,
  className = 'stack',
  children,
}: {
  onSubmit: () => void;
  className?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <form
      className={className}
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
    >
      {children}
    </form>
  );
}
