import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { Duty } from '../session/permissions';
import { Button } from '../ui/button';
import { Form } from '../ui/form';
import { Guarded } from '../ui/guarded';
import { Failure, Outcome } from '../ui/notice';

interface Props {
  duty: Duty;
  statement: string;
  action: string;
  send: () => Promise<unknown>;
  /** The fields are incomplete, so there is nothing to attest yet. */
  disabled?: boolean;
  /** The fields that the statement sums up. */
  children?: ReactNode;
}

/** Money moves on this word, so a stray click is not enough to give it. */
export function Attestation({ duty, statement, action, send, disabled, children }: Props): ReactNode {
  const sending = useMutation({ mutationFn: send });
  if (sending.isSuccess) return <Outcome justNow>That is recorded.</Outcome>;
  return (
    <Guarded duty={duty}>
      <Form onSubmit={() => sending.mutate()}>
        {children}
        <label className="attestation">
          {/* A tick does not carry over to another statement. */}
          <input key={statement} type="checkbox" required disabled={disabled} />
          {statement}
        </label>
        <Failure of={sending} />
        <div className="row">
          <Button type="submit" className="primary" disabled={disabled} busy={sending.isPending}>
            {action}
          </Button>
        </div>
      </Form>
    </Guarded>
  );
}
