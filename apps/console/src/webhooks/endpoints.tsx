import type { EndpointView, EndpointWithSecret } from '@redress/api';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { call } from '../api/client';
import { Badge } from '../ui/badge';
import { Button } from '../ui/button';
import { Form } from '../ui/form';
import { Guarded } from '../ui/guarded';
import { Failure, Outcome } from '../ui/notice';
import { Card } from '../ui/page';
import { TextField } from '../ui/text-field';

export function Endpoints({ endpoints }: { endpoints: EndpointView[] }): ReactNode {
  const [url, setUrl] = useState('');
  const [revealed, setRevealed] = useState<EndpointWithSecret>();
  const adding = useMutation({
    mutationFn: () => call('POST /v1/webhook-endpoints', { body: { url } }),
    onSuccess(endpoint) {
      setRevealed(endpoint);
      setUrl('');
    },
  });
  return (
    <Card
      title="Endpoints"
      lead="One that is added here gets every message from now on, customers' words and addresses included."
    >
      <Guarded duty="connect">
        <ul className="records">
          {endpoints.map((endpoint) => (
            <Endpoint key={endpoint.id} endpoint={endpoint} onRotated={setRevealed} />
          ))}
        </ul>
        <Form className="inline-form" onSubmit={() => adding.mutate()}>
          <TextField label="A new endpoint's URL" required maxLength={2000} value={url} onChange={setUrl} />
          <Button type="submit" className="primary" busy={adding.isPending}>
            Add
          </Button>
        </Form>
        <Failure of={adding} />
      </Guarded>
      {revealed && (
        <Outcome key={revealed.secret} justNow>
          <span className="verbatim">
            Copy the secret of {revealed.url} now. It is not shown again: <code>{revealed.secret}</code>
          </span>
        </Outcome>
      )}
    </Card>
  );
}

function Endpoint({
  endpoint: { id, url, types, enabled },
  onRotated,
}: {
  endpoint: EndpointView;
  onRotated: (endpoint: EndpointWithSecret) => void;
}): ReactNode {
  const path = { id };
  const changing = useMutation({ mutationFn: (change: () => Promise<unknown>) => change() });
  const action = (label: string, change: () => Promise<unknown>): ReactNode => (
    <Button busy={changing.isPending} onClick={() => changing.mutate(change)}>
      {label}
    </Button>
  );
  return (
    <li className="stack">
      <div className="spread">
        <h3 className="verbatim">{url}</h3>
        <Badge status={enabled ? ['On', 'good'] : ['Off: nothing new is queued', 'warn']} />
      </div>
      <p className="hint">{types?.join(', ') ?? 'Every type of message'}</p>
      <div className="row">
        {action(enabled ? 'Switch off' : 'Switch on', () =>
          call('PUT /v1/webhook-endpoints/{id}/switch', { path, body: { enabled: !enabled } }),
        )}
        {action('New secret', () =>
          call('POST /v1/webhook-endpoints/{id}/secrets', { path }).then(onRotated),
        )}
        {!enabled &&
          action('Remove, with its deliveries', () => call('DELETE /v1/webhook-endpoints/{id}', { path }))}
      </div>
      <Failure of={changing} />
    </li>
  );
}
