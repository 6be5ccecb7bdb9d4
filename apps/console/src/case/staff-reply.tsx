import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { call } from '../api/client';
import { useKept } from '../session/kept';
import { Button } from '../ui/button';
import { Form } from '../ui/form';
import { Guarded } from '../ui/guarded';
import { Failure } from '../ui/notice';
import { TextField } from '../ui/text-field';
import { useSeen } from './colleagues';

/** A reply to the customer, or with `internal` a note for colleagues. */
export function StaffReply({ caseId, internal }: { caseId: string; internal?: true }): ReactNode {
  const [text, setText] = useKept(`${internal ? 'note' : 'reply'} ${caseId}`, '');
  const query = useSeen();
  const replying = useMutation({
    mutationFn: () =>
      call('POST /v1/cases/{id}/messages', { path: { id: caseId }, query, body: { text, internal } }),
    onSuccess: () => setText(''),
  });
  return (
    <Guarded duty="work">
      <Form onSubmit={() => replying.mutate()}>
        <TextField
          label={internal ? 'Note for colleagues' : 'Reply to the customer'}
          rows={2}
          required
          value={text}
          onChange={setText}
        />
        <Failure of={replying} />
        <div className="row">
          <Button type="submit" className={internal ? undefined : 'primary'} busy={replying.isPending}>
            {internal ? 'Add the note' : 'Send reply'}
          </Button>
        </div>
      </Form>
    </Guarded>
  );
}
