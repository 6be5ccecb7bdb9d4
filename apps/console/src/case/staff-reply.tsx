import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { call } from '../api/client';
import { Button } from '../ui/button';
import { Form } from '../ui/form';
import { Guarded } from '../ui/guarded';
import { Failure } from '../ui/notice';
import { TextField } from '../ui/text-field';

export function StaffReply({ caseId }: { caseId: string }): ReactNode {
  const [text, setText] = useState('');
  const replying = useMutation({
    mutationFn: () => call('POST /v1/cases/{id}/messages', { path: { id: caseId }, body: { text } }),
    onSuccess: () => setText(''),
  });
  return (
    <Guarded duty="work">
      <Form onSubmit={() => replying.mutate()}>
        <TextField label="Reply to the customer" rows={2} required value={text} onChange={setText} />
        <Failure of={replying} />
        <div className="row">
          <Button type="submit" className="primary" busy={replying.isPending}>
            Send reply
          </Button>
        </div>
      </Form>
    </Guarded>
  );
}
