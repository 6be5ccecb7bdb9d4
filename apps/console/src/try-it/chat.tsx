import type { CaseView, SampleCustomerView } from '@redress/api';
import { useMutation } from '@tanstack/react-query';
import { useRef, useState, type ReactNode } from 'react';
import { call } from '../api/client';
import { Conversation } from '../case/conversation';
import { QueueLink } from '../case/queue-link';
import { Badge } from '../ui/badge';
import { Button } from '../ui/button';
import { Form } from '../ui/form';
import { Failure } from '../ui/notice';
import { TextField } from '../ui/text-field';
import { CASE_STATUSES } from '../words/labels';
import { ChoiceButtons } from './choice-buttons';
import { OpenOffer } from './open-offer';
import { openOfferOf, withoutOpenList } from './open-question';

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
  const offer = current && openOfferOf(current);
  const sending = useMutation({
    mutationFn: (message: { text: string } | { choiceId: string }) =>
      current
        ? call('POST /v1/cases/{id}/messages', { path: { id: current.id }, body: message }, token)
        : call('POST /v1/cases', { body: { text } }, token),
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
              <QueueLink view={current}>Take it up in the queue</QueueLink>
            )}
          </div>
          {offer && (
            <OpenOffer
              key={offer.id}
              caseId={current.id}
              offer={offer}
              token={token}
              onAnswered={() => composer.current?.focus()}
            />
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
