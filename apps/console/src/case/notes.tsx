import type { ReactNode } from 'react';
import { useCase } from '../api/case';
import { Card } from '../ui/page';
import { Said } from '../ui/said';
import { Ago } from '../ui/time';
import { personIn } from '../words/labels';
import { StaffReply } from './staff-reply';

export function Notes({ caseId }: { caseId: string }): ReactNode {
  const desk = useCase(caseId).data?.desk;
  // A Customer service from before private notes would send one to the customer.
  if (!desk) return null;
  return (
    <Card title="Private notes" lead="No message shows these. An export of the customer's data does.">
      {desk.notes.map(({ text, by, at }, i) => (
        <Said
          key={i}
          caption={
            <>
              {personIn(by)} · <Ago at={at} />
            </>
          }
          text={text}
        />
      ))}
      <StaffReply caseId={caseId} internal />
    </Card>
  );
}
