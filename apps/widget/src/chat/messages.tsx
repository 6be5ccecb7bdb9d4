import type { CaseView } from '@redress/api';
import type { VNode } from 'preact';
import { withoutOpenList } from './open-question';
import { isShownIn, labelOf, type Outgoing } from './outgoing';

const AUTHORS = { customer: 'You', agent: 'Assistant', staff: 'Our team' };

export function Messages({ view, outbox }: { view?: CaseView; outbox: Outgoing[] }): VNode {
  const files = (view?.attachments ?? []).map(({ id, name, at }) => ({
    id,
    from: 'customer' as const,
    text: `Sent a file: ${name}`,
    at,
  }));
  const entries = [...(view ? withoutOpenList(view) : []), ...files].sort((a, b) => a.at.localeCompare(b.at));
  return (
    <div class="messages" role="log" aria-label="Messages">
      {!view && (
        <p class="message agent">
          Hello. I am an automated assistant. What can I help with? You can ask for a person at any time.
        </p>
      )}
      {entries.map(({ id, from, text }) => (
        <p key={id} class={`message ${from}`}>
          <span class={from === 'staff' ? 'note' : 'unseen'}>{AUTHORS[from]}: </span>
          <bdi>{text}</bdi>
        </p>
      ))}
      {outbox
        .filter((item) => !isShownIn(view, item))
        .map((item) => (
          <p key={item.key} class="message customer sending">
            <bdi>{labelOf(item)}</bdi>
            <span class="note">Sending…</span>
          </p>
        ))}
    </div>
  );
}
