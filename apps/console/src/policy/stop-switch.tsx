import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { put } from '../api/client';
import { Badge } from '../ui/badge';
import { Button } from '../ui/button';
import { Form } from '../ui/form';
import { Guarded } from '../ui/guarded';
import { Failure } from '../ui/notice';
import { TextField } from '../ui/text-field';

export function StopSwitch({ stopped }: { stopped: boolean }): ReactNode {
  // A reason typed for stopping must not resume payments that a colleague stopped meanwhile.
  const [reason, setReason] = useState({ stopped, note: '' });
  const note = reason.stopped === stopped ? reason.note : '';
  const switching = useMutation({
    mutationFn: () => put('/v1/rulebooks/current/stop-switch', { stopped: !stopped, note }),
    onSuccess: () => setReason({ stopped, note: '' }),
  });
  return (
    <section className="card section" aria-label="Stop switch">
      <div>
        <h2>
          Stop switch <Badge status={stopped ? ['On', 'bad'] : ['Off', 'plain']} />
        </h2>
        <p className="hint">Holds every refund at once. Offers go on, and nothing is lost.</p>
      </div>
      <Guarded duty="stop">
        <Form className="inline-form" onSubmit={() => switching.mutate()}>
          <TextField
            label={stopped ? 'Reason for resuming' : 'Reason for stopping'}
            required
            value={note}
            onChange={(text) => setReason({ stopped, note: text })}
          />
          <Button type="submit" className={stopped ? 'primary' : 'danger'} busy={switching.isPending}>
            {stopped ? 'Resume payments' : 'Stop payments'}
          </Button>
        </Form>
        <Failure of={switching} />
      </Guarded>
    </section>
  );
}
