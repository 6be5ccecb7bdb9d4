import { HttpClient } from '@redress/sdk';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useRequest } from './request';
import { TIMEOUT_MS } from './sources';

export function ExpiredLink({ url, link }: { url: string; link: string }): VNode {
  const [hasAsked, setHasAsked] = useState(false);
  const { failure, run } = useRequest();

  async function ask(): Promise<void> {
    await new HttpClient(url, undefined, TIMEOUT_MS).call('POST /v1/customer-sessions/links', {
      body: { link },
    });
    setHasAsked(true);
  }

  return (
    <div class="gate">
      <p>
        This link no longer works. A link ends after two weeks, or once you have replied to us. Our newest
        mail may have one that works.
      </p>
      {link !== '' && (
        <button class="primary" onClick={() => run(ask)}>
          Mail me a new link
        </button>
      )}
      <p role="status">
        {failure ?? (hasAsked && 'Please look in your mailbox. If nothing comes, reply to our mail.')}
      </p>
    </div>
  );
}
