import type { ReactNode } from 'react';
import type { Tone } from '../words/statuses';

export function Notice({ tone, children }: { tone: Tone; children: ReactNode }): ReactNode {
  return (
    <div className={`notice ${tone}`} role={tone === 'bad' ? 'alert' : 'status'}>
      {children}
    </div>
  );
}

export function Failure({ of: { error } }: { of: { error: Error | null } }): ReactNode {
  return error && <Notice tone="bad">{error.message}</Notice>;
}

export const takeFocus = (element: HTMLElement | null): void => element?.focus();

/** Stands where a form was. After `justNow` it takes the focus that the form's button had. */
export function Outcome({
  tone = 'good',
  justNow,
  children,
}: {
  tone?: Tone;
  justNow: boolean;
  children: ReactNode;
}): ReactNode {
  return (
    <div tabIndex={-1} ref={justNow ? takeFocus : undefined}>
      <Notice tone={tone}>{children}</Notice>
    </div>
  );
}
