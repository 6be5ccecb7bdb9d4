import type { SampleCustomerView } from '@redress/contracts';
import { useMutation } from '@tanstack/react-query';
import { useRef, useState, type ReactNode } from 'react';
import { Link } from 'wouter';
import { path, post } from '../api/client';
import type { CaseView } from '../api/views';
import { Conversation } from '../case/conversation';
import { Badge } from '../ui/badge';
import { Button } from '../ui/button';
import { Form } from '../ui/form';
import { Failure } from '../ui/notice';
import { TextField } from '../ui/text-field';
import { CASE_STATUSES } from '../words/labels';
import { money } from '../words/money';
import { ChoiceButtons } from './choice-buttons';
import { withoutOpenList } from './open-question';

export function Chat({
  customer: { token, suggestion },
  current,
  onSent,
}: {
  customer: SampleCustomerView;
  current?: CaseView;
  onSent: () => Promise<unknown>;
}): ReactNode {
  const [typed, setTyped] = useState<string>();
  const composer = useRef<HTMLDivElement>(null);
  const text = typed ?? (current ? '' : suggestion);
  const sending = useMutation({
    mutationFn: (message: { text: string } | { choiceId: string }) =>
      post(current ? path`/v1/cases/${current.id}/messages` : '/v1/cases', message, token),
    onSuccess: async (_, message) => {
      await onSent();
      if ('text' in message) setTyped(undefined);
    },
  });
  const pick = (choiceId: string): void => {
    // The button is about to go, and from here Tab reaches the next question's first choice.
    composer.current?.focus();
    sending.mutate({ choiceId });
  };
  return (
    <>
      {current && (
        <>
          <Conversation messages={withoutOpenList(current)} asCustomer />
          <div className="spread">
            <Badge status={CASE_STATUSES[current.status]} />
            {['awaiting_staff', 'handed_off'].includes(current.status) && (
              <Link href="/queue">Take it up in the queue</Link>
            )}
          </div>
          {current.asks !== 'consent' && (
            <Consent current={current} token={token} onAnswered={() => composer.current?.focus()} />
          )}
        </>
      )}
      <div className="stack" tabIndex={-1} ref={composer}>
        {current && <ChoiceButtons current={current} busy={sending.isPending} onPick={pick} />}
        <Form className="inline-form" onSubmit={() => sending.mutate({ text })}>
          <TextField label="Your message" required value={text} onChange={setTyped} />
          <Button type="submit" className="primary" busy={sending.isPending}>
            Send
          </Button>
        </Form>
      </div>
      <Failure of={sending} />
    </>
  );
}

function Consent({
  current: { id, offer },
  token,
  onAnswered,
}: {
  current: CaseView;
  token: string;
  onAnswered: () => void;
}): ReactNode {
  const answering = useMutation({
    mutationFn: (answer: object) => post(path`/v1/cases/${id}/consent`, answer, token),
    onSuccess: onAnswered,
  });
  if (offer?.status !== 'open') return null;
  const { id: offerId, orderId, amount, currency } = offer;
  const answer = (decision: 'approve' | 'decline'): void =>
    answering.mutate({ offerId, orderId, amount, currency, decision });
  return (
    <>
      <div className="row" role="group" aria-label="The offer">
        <Button className="primary" busy={answering.isPending} onClick={() => answer('approve')}>
          Approve {money(offer)}
        </Button>
        <Button busy={answering.isPending} onClick={() => answer('decline')}>
          Decline
        </Button>
      </div>
      <Failure of={answering} />
    </>
  );
}
