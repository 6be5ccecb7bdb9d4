import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { call } from '../api/client';
import { useKept } from '../session/kept';
import { path } from '../shell/path';
import { Button } from '../ui/button';
import { Form } from '../ui/form';
import { Guarded } from '../ui/guarded';
import { Failure } from '../ui/notice';
import { Card } from '../ui/page';
import { TextField } from '../ui/text-field';

export function NewCase({ customerId }: { customerId: string }): ReactNode {
  const [note, setNote] = useKept(`new case ${customerId}`, '');
  const [, navigate] = useLocation();
  const opening = useMutation({
    mutationFn: () => call('POST /v1/tickets', { body: { customerId, note } }),
    onSuccess: ({ id }) => {
      setNote('');
      navigate(path`/queue/tickets/${id}`);
    },
  });
  return (
    <Card
      title="Open a case"
      lead="For someone who phoned. Your words are a private note, and only the customer can approve an offer."
    >
      <Guarded duty="open">
        <Form onSubmit={() => opening.mutate()}>
          <TextField label="What do they need?" rows={3} required value={note} onChange={setNote} />
          <Failure of={opening} />
          <div className="row">
            <Button type="submit" className="primary" busy={opening.isPending}>
              Open the case
            </Button>
          </div>
        </Form>
      </Guarded>
    </Card>
  );
}
