import type { Rulebook } from '@redress/contracts';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { remember } from '../api/cache';
import { call } from '../api/client';
import { useCostlyAnswer } from '../api/queries';
import { Button } from '../ui/button';
import { Form } from '../ui/form';
import { Guarded } from '../ui/guarded';
import { Failure, takeFocus } from '../ui/notice';
import { Card } from '../ui/page';
import { Loaded } from '../ui/states';
import { TextField } from '../ui/text-field';
import { Backtest } from './backtest';
import { RulebookChanges } from './changes';

export function RulebookReview({
  candidate,
  replaces,
  onBack,
  onPublished,
}: {
  candidate: Rulebook;
  replaces: number;
  onBack: () => void;
  onPublished: (version: number) => void;
}): ReactNode {
  const [note, setNote] = useState('');
  const backtest = useCostlyAnswer(['backtest', candidate], () =>
    call('POST /v1/operations/backtests', { body: candidate }),
  );
  const publishing = useMutation({
    mutationFn: () => call('POST /v1/rulebooks', { body: { rulebook: candidate, note, replaces } }),
    onSuccess: (published) => {
      onPublished(published.version);
      remember('GET /v1/rulebooks/current', {}, published);
    },
  });
  return (
    <div className="stack" tabIndex={-1} ref={takeFocus}>
      <Loaded query={backtest}>
        {(result) => (
          <>
            <Card title="What changes" lead={`Compared with version ${result.comparedWith}.`}>
              <RulebookChanges changes={result.changes} />
            </Card>
            <Backtest result={result} />
          </>
        )}
      </Loaded>
      <Card
        title="Publish"
        lead="It applies at once. Open offers and exceptions are quoted again: those whose terms stay the same stand, and the others become void."
      >
        <Guarded duty="publish">
          <Form className="inline-form" onSubmit={() => publishing.mutate()}>
            <TextField label="Why are you changing it?" required value={note} onChange={setNote} />
            <Button onClick={onBack}>Keep editing</Button>
            <Button type="submit" className="primary" disabled={!backtest.data} busy={publishing.isPending}>
              Publish version {replaces + 1}
            </Button>
          </Form>
          <Failure of={publishing} />
        </Guarded>
      </Card>
    </div>
  );
}
