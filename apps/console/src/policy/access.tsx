import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { call } from '../api/client';
import { usePagedQuery } from '../api/queries';
import { Button } from '../ui/button';
import { Form } from '../ui/form';
import { Guarded } from '../ui/guarded';
import { Failure } from '../ui/notice';
import { Card } from '../ui/page';
import { Loaded, ShowMore } from '../ui/states';
import { TextField } from '../ui/text-field';
import { personIn } from '../words/labels';
import { moment } from '../words/quantities';

export function Access(): ReactNode {
  const [sub, setSub] = useState('');
  const revocations = usePagedQuery('GET /v1/revocations', {});
  const revoking = useMutation({
    mutationFn: () => call('POST /v1/revocations', { body: { sub } }),
    onSuccess: () => setSub(''),
  });
  return (
    <Card
      title="Revoke links and tokens"
      lead="Every one that this person has been given stops working, and a new one works. Remove a work account at its identity provider too."
    >
      <Guarded duty="revoke">
        <Form className="inline-form" onSubmit={() => revoking.mutate()}>
          <TextField
            label="Their name, as they sign in"
            required
            maxLength={200}
            value={sub}
            onChange={setSub}
          />
          <Button type="submit" className="danger" busy={revoking.isPending}>
            Revoke
          </Button>
        </Form>
        <Failure of={revoking} />
      </Guarded>
      <Loaded query={revocations}>
        {(all) => (
          <ul className="records" aria-live="polite">
            {all.map(({ sub: name, by, at }) => (
              <li key={name}>
                <h3>{name}</h3>
                <p className="hint">
                  Revoked by {personIn(by)} · {moment(at)}
                </p>
              </li>
            ))}
          </ul>
        )}
      </Loaded>
      <ShowMore of={[revocations]} />
    </Card>
  );
}
