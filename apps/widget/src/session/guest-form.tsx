import { HttpClient } from '@redress/sdk';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { takeFocus } from '../focus';
import { useKept } from '../kept';
import { useRequest } from './request';
import { TIMEOUT_MS } from './sources';
import { keepGuest } from './visitor';

export function GuestForm({ url, onSignedIn }: { url: string; onSignedIn: () => void }): VNode {
  // A phone may reload the page while its owner fetches the code.
  const [sentTo, setSentTo] = useKept('code sent to', '');
  const [typed, setTyped] = useState('');
  const { failure, run } = useRequest();
  const client = new HttpClient(url, undefined, TIMEOUT_MS);

  async function requestCode(): Promise<void> {
    await client.call('POST /v1/customer-sessions/codes', { body: { email: typed.trim() } });
    setSentTo(typed.trim());
    setTyped('');
  }

  async function signIn(): Promise<void> {
    keepGuest(
      await client.call('POST /v1/customer-sessions/by-code', { body: { email: sentTo, code: typed } }),
    );
    setSentTo('');
    onSignedIn();
  }

  return (
    <form
      class="gate"
      onSubmit={(event) => {
        event.preventDefault();
        run(sentTo ? signIn : requestCode);
      }}
    >
      <p id="why">
        {sentTo
          ? `If ${sentTo} is the address of an order, a code is on its way to it.`
          : "So that we can find your orders, we'll mail you a code."}
      </p>
      <label>
        {sentTo ? 'The code' : 'The email address that you ordered with'}
        <input
          key={sentTo}
          ref={takeFocus}
          required
          aria-describedby="why"
          value={typed}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
          {...(sentTo
            ? { autocomplete: 'one-time-code', inputMode: 'numeric', maxLength: 20 }
            : { autocomplete: 'email', type: 'email' })}
        />
      </label>
      {failure && (
        <p class="failure" role="alert">
          {failure}
        </p>
      )}
      <button class="primary">{sentTo ? 'Continue' : 'Send me a code'}</button>
      {sentTo && (
        <button
          type="button"
          onClick={() => {
            setTyped(sentTo);
            setSentTo('');
          }}
        >
          Ask for a new code
        </button>
      )}
    </form>
  );
}
