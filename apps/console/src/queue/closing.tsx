import type { TicketView } from '@redress/api';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { remember } from '../api/cache';
import { call } from '../api/client';
import { useSeen } from '../case/colleagues';
import { useKept } from '../session/kept';
import { Button } from '../ui/button';
import { Form } from '../ui/form';
import { Guarded } from '../ui/guarded';
import { Failure, Notice, Outcome, takeFocus } from '../ui/notice';
import { TextField } from '../ui/text-field';
import { personIn } from '../words/labels';

export function Closing({ ticket: { id, closed, answered, refund } }: { ticket: TicketView }): ReactNode {
  const [typed, setTyped] = useKept(`closing ${id}`, '');
  const [isWarned, setWarned] = useState(false);
  const note = typed.trim() || undefined;
  const query = useSeen();
  const closing = useMutation({
    mutationFn: () => call('POST /v1/tickets/{id}/close', { path: { id }, query, body: { note } }),
    onSuccess: (ticket) => {
      remember('GET /v1/tickets/{id}', { path: { id } }, ticket);
      setTyped('');
    },
  });
  if (closed) {
    return (
      <>
        <Outcome justNow={!closing.isIdle}>
          This ticket was closed by {personIn(closed.by)}.{closed.note && ` Note: ${closed.note}`}
        </Outcome>
        {note !== undefined && note !== closed.note && (
          <Notice tone="warn">
            <span>Your closing note was not sent: {note}</span>
            <Button busy={closing.isPending} onClick={() => closing.mutate()}>
              Keep it as a private note
            </Button>
          </Notice>
        )}
        <Failure of={closing} />
      </>
    );
  }
  const isUnanswered = answered === false;
  return (
    <Guarded duty="work">
      <Form className="inline-form" onSubmit={() => (isUnanswered ? setWarned(true) : closing.mutate())}>
        <TextField label="Closing note, for staff only (optional)" value={typed} onChange={setTyped} />
        <Button type="submit" busy={closing.isPending}>
          Close ticket
        </Button>
      </Form>
      {isUnanswered && isWarned && (
        <div tabIndex={-1} ref={takeFocus}>
          <Notice tone="warn">
            <span>
              Nobody has written to the customer
              {refund?.status === 'failed' && ', and their refund has failed'}. They will hear nothing, and
              closing it will not count as a resolution.
            </span>
            <Button busy={closing.isPending} onClick={() => closing.mutate()}>
              Close it unanswered
            </Button>
          </Notice>
        </div>
      )}
      <Failure of={closing} />
    </Guarded>
  );
}
