import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { ChatView } from './chat/chat-view';
import { ExpiredLink } from './session/expired-link';
import { GuestForm } from './session/guest-form';
import { UNREACHABLE } from './session/request';
import type { SessionSource } from './session/sources';
import { findVisitor, keepGuest, type Visitor } from './session/visitor';

export interface Options {
  url: string;
  session?: SessionSource;
  /** The token of the mailed link that the session comes from. */
  link?: string;
  /** The words that a new conversation starts with, for the customer to edit. */
  suggestion?: string;
  /** Hears which case is shown. There is none in a new conversation. */
  onCase?: (caseId?: string) => void;
}

type Standing = Visitor | 'finding' | 'unreachable' | 'unknown' | 'ended';

export function App({ url, session, link, ...options }: Options): VNode {
  const [standing, setStanding] = useState<Standing>('finding');
  const findAgain = (): void => setStanding('finding');

  useEffect(() => {
    if (standing !== 'finding') return;
    findVisitor(url, session, link === undefined).then(
      (visitor) => setStanding(visitor ?? 'unknown'),
      (error: unknown) => {
        console.error('Redress could not get a session:', error);
        setStanding('unreachable');
      },
    );
  }, [standing, url, session, link]);

  switch (standing) {
    case 'finding':
      return (
        <p class="gate" role="status">
          One moment…
        </p>
      );
    case 'unknown':
      return link === undefined ? (
        <GuestForm url={url} onSignedIn={findAgain} />
      ) : (
        <ExpiredLink url={url} link={link} />
      );
    case 'unreachable':
    case 'ended':
      return (
        <div class="gate">
          <p role="alert">
            {standing === 'ended'
              ? 'You are signed out of this chat. Your conversation is saved.'
              : UNREACHABLE}
          </p>
          <button class="primary" onClick={findAgain}>
            {standing === 'ended' ? 'Continue' : 'Try again'}
          </button>
        </div>
      );
    default:
      return (
        <ChatView
          visitor={standing}
          {...options}
          onEnded={() => {
            keepGuest(undefined);
            setStanding('ended');
          }}
        />
      );
  }
}
