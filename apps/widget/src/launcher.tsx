import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useKept } from './kept';

/** The same width as in styles.css. */
const PHONE = '(max-width: 480px)';

/** A button in the corner, and the window that it opens. Nothing is fetched until it is opened. */
export function Launcher({ title, children }: { title: string; children: ComponentChildren }): VNode {
  const [isOpen, setIsOpen] = useKept<boolean>('open', false);
  const dialog = useRef<HTMLDialogElement>(null);
  const button = useRef<HTMLButtonElement>(null);

  // A chat that is closed goes on sending what is in its outbox.
  const wasOpened = useRef(false);
  wasOpened.current ||= isOpen;

  useLayoutEffect(() => {
    if (!isOpen) return;
    // On a phone it covers the page, which must then be out of the keyboard's and the screen reader's reach.
    if (matchMedia(PHONE).matches) dialog.current?.showModal();
    else dialog.current?.show();
    dialog.current?.querySelector<HTMLElement>('textarea, input')?.focus();
  }, [isOpen]);

  function close(): void {
    dialog.current?.close();
    setIsOpen(false);
    button.current?.focus();
  }

  return (
    <>
      <button
        ref={button}
        class="launcher primary"
        aria-haspopup="dialog"
        aria-expanded={isOpen}
        onClick={() => (isOpen ? close() : setIsOpen(true))}
      >
        {title}
      </button>
      <dialog
        ref={dialog}
        aria-label={title}
        onCancel={close}
        onKeyDown={({ key }) => key === 'Escape' && close()}
      >
        <div class="bar">
          <h2>{title}</h2>
          <button onClick={close}>Close</button>
        </div>
        {wasOpened.current && children}
      </dialog>
    </>
  );
}
