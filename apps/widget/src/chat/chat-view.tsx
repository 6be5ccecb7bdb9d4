import type { CaseView } from '@redress/api';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Visitor } from '../session/visitor';
import { Chat, type ChatState } from './chat';
import { Composer } from './composer';
import { Conversations } from './conversations';
import { Messages } from './messages';
import { ApprovedOffer, OpenOffer } from './offer-card';
import { choicesWithButtons } from './open-question';
import type { Content } from './outgoing';

const MARGIN_PX = 8;

const STATUSES: Partial<Record<CaseView['status'], string>> = {
  working: 'Looking into it…',
  awaiting_staff: 'Waiting for our team. You can leave, and come back later.',
  handed_off: 'A person has your case. You can leave, and come back later.',
  awaiting_return: 'Waiting for your return.',
};

interface Props {
  visitor: Visitor;
  suggestion?: string;
  onCase?: (caseId?: string) => void;
  onEnded: () => void;
}

function useChat(visitor: Visitor): [Chat, ChatState] {
  const [changed, setChanged] = useState<ChatState>();
  const chat = useMemo(() => new Chat(visitor, setChanged), [visitor]);
  useEffect(() => {
    const follow = (): void => chat.follow();
    document.addEventListener('visibilitychange', follow);
    void chat.start();
    return () => {
      document.removeEventListener('visibilitychange', follow);
      chat.stop();
    };
  }, [chat]);
  return [chat, changed ?? chat.state];
}

export function ChatView({ visitor, suggestion, onCase, onEnded }: Props): VNode {
  const [chat, state] = useChat(visitor);
  const { caseId, view, outbox, isLoading, isOffline, refusal, hasEnded } = state;
  const scroller = useRef<HTMLDivElement>(null);
  const offers = view?.offers ?? [];
  const choices = view ? choicesWithButtons(view) : [];
  const isBusy = outbox.some((item) => !('file' in item));
  const isBlank = caseId === undefined && outbox.length === 0;

  useEffect(() => onCase?.(caseId), [onCase, caseId]);
  useEffect(() => {
    if (hasEnded) onEnded();
  }, [hasEnded, onEnded]);
  useLayoutEffect(() => {
    // The newest message is read from its start, however much stands below it.
    const newest = scroller.current?.querySelector<HTMLElement>('.message:last-child');
    if (newest) scroller.current?.scrollTo({ top: newest.offsetTop - MARGIN_PX });
  }, [view?.messages.length, view?.attachments?.length, outbox.length]);

  function press(content: Content): void {
    if (isBusy) return;
    // The button is about to go. From here Tab reaches the next one, and no keyboard opens on a phone.
    scroller.current?.focus();
    chat.send(content);
  }

  return (
    <div class="chat">
      {visitor.caseId === undefined && (
        <Conversations
          state={state}
          onShow={(id) => chat.show(id)}
          onSignOut={visitor.isGuest ? onEnded : undefined}
        />
      )}
      <div class="scroller" ref={scroller} tabIndex={0} role="group" aria-label="Conversation">
        {!isLoading && (view ?? caseId === undefined) && <Messages view={view} outbox={outbox} />}
        {offers.map((offer) => {
          const answer = (decision: 'approve' | 'decline'): void =>
            press({ answer: { offerId: offer.id, terms: offer.terms, decision } });
          if (offer.status === 'open') return <OpenOffer key={offer.id} offer={offer} onAnswer={answer} />;
          return (
            offer.status === 'approved' &&
            view?.status !== 'working' && (
              <ApprovedOffer key={offer.id} offer={offer} onWithdraw={() => answer('decline')} />
            )
          );
        })}
        {choices.length > 0 && (
          <div class="choices" role="group" aria-label="Choices">
            {choices.map(({ id, label }) => (
              <button
                key={id}
                dir="auto"
                aria-disabled={isBusy}
                onClick={() => press({ choiceId: id, label })}
              >
                {label}
              </button>
            ))}
          </div>
        )}
      </div>
      <p class="status" role="status">
        {isOffline
          ? 'No connection. What you send will go out when it is back.'
          : isLoading
            ? 'One moment…'
            : view && STATUSES[view.status]}
      </p>
      {!isLoading && (
        <Composer
          draftName={`draft ${visitor.id}`}
          suggestion={isBlank ? suggestion : undefined}
          needsWords={isBlank}
          refusal={refusal}
          onSend={(contents) => chat.send(...contents)}
        />
      )}
    </div>
  );
}
