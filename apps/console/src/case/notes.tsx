import type { ReactNode } from 'react';
import { useAnswer } from '../api/queries';
import { Card } from '../ui/page';
import { Ago } from '../ui/time';
import { personIn } from '../words/labels';
import { StaffReply } from './staff-reply';

export function Notes({ caseId }: { caseId: string }): ReactNode {
  const desk = useAnswer('GET /v1/cases/{id}', { path: { id: caseId } }).data?.desk;
  // A Customer service from before private notes would send one to the customer.
  if (!desk) return null;
  return (
    <Card title="Private notes" lead="No message shows these. An export of the customer's data does.">
      {desk.notes.map(({ text, by, at }, i) => (
        <figure key={i} className="said">
          <figcaption>
            {personIn(by)} · <Ago at={at} />
          </figcaption>
          <blockquote dir="auto">{text}</blockquote>
        </figure>
      ))}
      <StaffReply caseId={caseId} internal />
    </Card>
  );
}
