import type { Direction } from '@redress/contracts';
import { useState, type ReactNode } from 'react';
import { call } from '../api/client';
import { useCostlyAnswer } from '../api/queries';
import { Button } from '../ui/button';
import { Form } from '../ui/form';
import { takeFocus } from '../ui/notice';
import { Loaded } from '../ui/states';
import { TextField } from '../ui/text-field';
import { DirectionChanges } from './changes';

export function DirectionReview({
  directionKey,
  version,
  direction,
  busy,
  onBack,
  onPublish,
}: {
  directionKey: string;
  version: number;
  direction: Direction;
  busy: boolean;
  onBack: () => void;
  onPublish: (note: string) => void;
}): ReactNode {
  const [note, setNote] = useState('');
  const preview = useCostlyAnswer(['direction preview', version, direction], () =>
    call('POST /v1/operations/direction-previews', { query: { key: directionKey }, body: direction }),
  );
  return (
    <div className="stack" tabIndex={-1} ref={takeFocus}>
      <Loaded query={preview}>
        {({ changes }) =>
          changes.length > 0 ? <DirectionChanges changes={changes} /> : <p>Your draft changes nothing.</p>
        }
      </Loaded>
      <Form className="inline-form" onSubmit={() => onPublish(note)}>
        <TextField label="Why does the direction change?" required value={note} onChange={setNote} />
        <Button onClick={onBack}>Keep editing</Button>
        <Button type="submit" className="primary" disabled={!preview.data?.changes.length} busy={busy}>
          Publish the direction
        </Button>
      </Form>
    </div>
  );
}
