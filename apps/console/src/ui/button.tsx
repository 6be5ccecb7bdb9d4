import type { ComponentProps, ReactNode } from 'react';

/** While `busy` it ignores presses but stays enabled, because disabling a button drops the keyboard's focus. */
export function Button({
  busy = false,
  type = 'button',
  onClick,
  ...rest
}: ComponentProps<'button'> & { busy?: boolean }): ReactNode {
  return (
    <button
      {...rest}
      type={type}
      aria-disabled={busy || undefined}
      onClick={(event) => (busy ? event.preventDefault() : onClick?.(event))}
    />
  );
}
