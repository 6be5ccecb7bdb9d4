import type { ErasureState } from '@redress/api';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { call, withClient } from '../api/client';
import { save } from '../api/download';
import { Attestation } from '../case/attestation';
import { Button } from '../ui/button';
import { Guarded } from '../ui/guarded';
import { Failure, Notice } from '../ui/notice';
import { Card } from '../ui/page';
import { inWords, personIn } from '../words/labels';
import { moment } from '../words/quantities';

export function PersonalData({
  customerId,
  erasure,
}: {
  customerId: string;
  erasure?: ErasureState;
}): ReactNode {
  const exporting = useMutation({
    mutationFn: async () => {
      const input = { path: { id: customerId } };
      await save(
        await withClient((client) => client.open('GET /v1/operations/customers/{id}/export', input)),
        `${customerId}.txt`,
      );
    },
  });
  return (
    <Card title="Personal data" lead="The export is for the customer to read, and includes staff's notes.">
      {erasure && (
        <Notice tone={erasure.awaited.length > 0 ? 'warn' : 'plain'}>
          Erased by {personIn(erasure.by)}, {moment(erasure.at)}.
          {erasure.awaited.length > 0 && ` Still waiting for: ${erasure.awaited.map(inWords).join(', ')}.`}
        </Notice>
      )}
      <Guarded duty="export">
        <Failure of={exporting} />
        <div className="row">
          <Button busy={exporting.isPending} onClick={() => exporting.mutate()}>
            Export what is held
          </Button>
        </div>
      </Guarded>
      <details className="disclosure">
        <summary>Erase this customer</summary>
        <Attestation
          duty="export"
          statement="Their name, addresses and every message become unreadable for good. Amounts and decisions stay."
          action="Erase their personal data"
          send={() => call('POST /v1/erasures', { body: { customerId } })}
        />
      </details>
    </Card>
  );
}
