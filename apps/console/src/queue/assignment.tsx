import type { TicketView } from '@redress/api';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { call } from '../api/client';
import { useSeen } from '../case/colleagues';
import { useObstacle } from '../session/permissions';
import { useSession } from '../session/session';
import { Button } from '../ui/button';
import { Form } from '../ui/form';
import { Failure } from '../ui/notice';
import { TextField } from '../ui/text-field';

export function Assignment({ ticket: { id, assignee } }: { ticket: TicketView }): ReactNode {
  const me = useSession().staff?.name;
  const isBarred = useObstacle('work') !== undefined;
  const [colleague, setColleague] = useState('');
  const query = useSeen();
  const assigning = useMutation({
    mutationFn: (to?: string) =>
      call('PUT /v1/tickets/{id}/assignee', { path: { id }, query, body: { assignee: to } }),
    onSuccess: () => setColleague(''),
  });
  const isMine = assignee === me;
  return (
    <div className="stack">
      <div className="row">
        <strong>{isMine ? 'You have this ticket.' : `${assignee ?? 'Nobody'} has this ticket.`}</strong>
        <Button
          disabled={isBarred}
          busy={assigning.isPending}
          onClick={() => assigning.mutate(isMine ? undefined : me)}
        >
          {isMine ? 'Put it back' : 'Take it'}
        </Button>
      </div>
      {!isBarred && (
        <details className="disclosure">
          <summary>Give it to a colleague</summary>
          <Form className="inline-form" onSubmit={() => assigning.mutate(colleague)}>
            <TextField
              label="Their name, as they sign in"
              required
              maxLength={200}
              value={colleague}
              onChange={setColleague}
            />
            <Button type="submit" busy={assigning.isPending}>
              Assign
            </Button>
          </Form>
        </details>
      )}
      <Failure of={assigning} />
    </div>
  );
}
