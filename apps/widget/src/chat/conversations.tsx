import type { VNode } from 'preact';
import type { ChatState } from './chat';

export function Conversations({
  state: { cases, view, caseId, outbox },
  onShow,
  onSignOut,
}: {
  state: ChatState;
  onShow: (caseId?: string) => void;
  onSignOut?: () => void;
}): VNode | null {
  const all = view && !cases.some(({ id }) => id === view.id) ? [view, ...cases] : cases;
  if (all.length === 0 && !onSignOut) return null;
  // What is on its way belongs to the conversation that is shown.
  const isSending = outbox.length > 0;
  return (
    <div class="conversations">
      {all.length > 0 && (
        <select
          aria-label="Your conversations"
          value={caseId ?? ''}
          disabled={isSending}
          onChange={({ currentTarget }) => onShow(currentTarget.value || undefined)}
        >
          <option value="">A new conversation</option>
          {all
            .toSorted((a, b) => b.openedAt.localeCompare(a.openedAt))
            .map(({ id, openedAt, messages }) => (
              <option key={id} value={id}>
                {new Date(openedAt).toLocaleDateString('en', { dateStyle: 'medium' })}:{' '}
                {messages[0]?.text.slice(0, 40)}
              </option>
            ))}
        </select>
      )}
      {onSignOut && <button onClick={onSignOut}>Sign out</button>}
    </div>
  );
}
