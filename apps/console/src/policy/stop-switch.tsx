import { ApiError } from '@redress/sdk';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { call } from '../api/client';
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
  const [reviewed, setReviewed] = useState<boolean>();
  const switching = useMutation({
    mutationFn: () =>
      call('PUT /v1/rulebooks/current/stop-switch', { body: { stopped: !stopped, note, reviewed } }),
    onSuccess: () => {
      setReason({ stopped, note: '' });
      setReviewed(undefined);
    },
    // The box appears only once the server has asked for a review.
    onError: (error) => {
      if (error instanceof ApiError && error.problem?.code === 'rollback_unreviewed') setReviewed(false);
    },
  });
  return (
    <section className="card section" aria-label="Stop switch">
      <div>
        <h2>
          Stop switch <Badge status={stopped ? ['On', 'bad'] : ['Off', 'plain']} />
        </h2>
        <p className="hint">
          Holds every refund, parcel and store credit at once. Offers go on, and nothing is lost.
        </p>
      </div>
      <Guarded duty="stop">
        <Form className="inline-form" onSubmit={() => switching.mutate()}>
          <TextField
            label={stopped ? 'Reason for resuming' : 'Reason for stopping'}
            required
            value={note}
            onChange={(text) => setReason({ stopped, note: text })}
          />
          {reviewed !== undefined && (
            <label className="attestation">
              <input
                type="checkbox"
                required
                checked={reviewed}
                onChange={({ target }) => setReviewed(target.checked)}
              />{' '}
              I have read the audit and the reconciliation
            </label>
          )}
          <Button type="submit" className={stopped ? 'primary' : 'danger'} busy={switching.isPending}>
            {stopped ? 'Resume payments' : 'Stop payments'}
          </Button>
        </Form>
        <Failure of={switching} />
      </Guarded>
    </section>
  );
}
