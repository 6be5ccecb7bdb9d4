import { ATTACHMENT_RULE, ATTACHMENT_TYPES, MAX_ATTACHMENT_BYTES } from '@redress/contracts/browser';
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { takeFocus } from '../focus';
import { useKept } from '../kept';
import type { ChatState } from './chat';
import type { Content } from './outgoing';

/** The API's limit. Importing it would bring every validator into the script. */
const MAX_TEXT_LENGTH = 4000;
/** An iPhone sends a JPEG where HEIC is not asked for, and staff's browsers can show that. */
const ACCEPTED = ATTACHMENT_TYPES.filter((type) => type !== 'image/heic').join();

interface Props {
  draftName: string;
  suggestion?: string;
  /** A file cannot open a case, so it waits for the first words. */
  needsWords: boolean;
  refusal: ChatState['refusal'];
  onSend: (contents: Content[]) => void;
}

export function Composer({ draftName, suggestion = '', needsWords, refusal, onSend }: Props): VNode {
  const [draft, setDraft] = useKept<string | null>(draftName, null);
  const [waiting, setWaiting] = useState<File[]>([]);
  const [failure, setFailure] = useState<string>();
  const picker = useRef<HTMLInputElement>(null);
  const text = draft ?? suggestion;

  useEffect(() => {
    setFailure(refusal?.reason);
    if (refusal?.text !== undefined) setDraft(`${refusal.text}\n${text}`.trim());
    // eslint-disable-next-line react-hooks/exhaustive-deps -- Refused words come back once, and not on each keystroke.
  }, [refusal]);

  function submit(event: Event): void {
    event.preventDefault();
    if (text.trim() === '') return;
    if (text.length > MAX_TEXT_LENGTH) {
      setFailure(`That is too long. A message may have ${MAX_TEXT_LENGTH} characters.`);
      return;
    }
    onSend([{ text: text.trim() }, ...waiting.map((file) => ({ file }))]);
    setDraft(null);
    setWaiting([]);
    setFailure(undefined);
  }

  function pick(input: HTMLInputElement): void {
    const files = Array.from(input.files ?? []);
    const fitting = files.filter(({ size }) => size <= MAX_ATTACHMENT_BYTES);
    input.value = '';
    setFailure(fitting.length < files.length ? ATTACHMENT_RULE : undefined);
    if (needsWords) setWaiting([...waiting, ...fitting]);
    else if (fitting.length > 0) onSend(fitting.map((file) => ({ file })));
  }

  return (
    <form class="composer" onSubmit={submit}>
      {failure && (
        <p class="failure" role="alert">
          {failure}
        </p>
      )}
      {waiting.length > 0 && (
        <p class="note" role="status">
          {waiting.map(({ name }) => name).join(', ')} will go with your message.
        </p>
      )}
      <div class="row">
        <textarea
          ref={takeFocus}
          aria-label="Your message"
          placeholder="Your message"
          dir="auto"
          rows={2}
          value={text}
          onInput={({ currentTarget }) => setDraft(currentTarget.value)}
          onKeyDown={(event) =>
            event.key === 'Enter' && !event.shiftKey && !event.isComposing && submit(event)
          }
        />
        <button class="primary">Send</button>
        <button type="button" aria-label="Add a photo or a PDF" onClick={() => picker.current?.click()}>
          Photo
        </button>
        <input
          ref={picker}
          type="file"
          hidden
          multiple
          accept={ACCEPTED}
          onChange={({ currentTarget }) => pick(currentTarget)}
        />
      </div>
    </form>
  );
}
