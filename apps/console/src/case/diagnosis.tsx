import type { CaseDiagnosis, Suspect } from '@redress/api';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { call } from '../api/client';
import { Badge } from '../ui/badge';
import { Button } from '../ui/button';
import { Form } from '../ui/form';
import { Failure, Notice } from '../ui/notice';
import { Card } from '../ui/page';
import { TextField } from '../ui/text-field';
import { inWords, labelIn } from '../words/labels';

const FIXES = {
  prompt: "Change the agent's instructions",
  retrieval: 'Fix what the agent looks up',
  tool_schema: "Fix a tool's arguments",
  routing: 'Fix the choice of tool',
  infrastructure: 'Fix an outage or a timeout',
  unknown: 'No fix is known',
};

const METHODS = {
  checks: 'Checks for known faults',
  critic: "A model's critique",
  decomposition: 'Scoring against each criterion',
  ablation: 'Replays with one step changed',
};

export function Diagnosis({ caseId }: { caseId: string }): ReactNode {
  const [rubric, setRubric] = useState('');
  const diagnosing = useMutation({
    mutationFn: () =>
      call('POST /v1/operations/cases/{id}/diagnosis', {
        path: { id: caseId },
        body: {
          rubric: rubric.trim() || undefined,
        },
      }),
  });
  return (
    <Card title="Diagnosis" lead="Looks for a step at which the agent went wrong.">
      <Form className="inline-form" onSubmit={() => diagnosing.mutate()}>
        <TextField label="What should have happened? (optional)" value={rubric} onChange={setRubric} />
        <Button type="submit" busy={diagnosing.isPending}>
          {diagnosing.isPending ? 'Diagnosing…' : 'Diagnose'}
        </Button>
      </Form>
      <Failure of={diagnosing} />
      {diagnosing.data && <Verdict diagnosis={diagnosing.data} />}
    </Card>
  );
}

function Verdict({ diagnosis }: { diagnosis: CaseDiagnosis }): ReactNode {
  const { rootCause, primary, contributing, worthReading = [], methods } = diagnosis;
  return (
    <>
      <Notice tone={rootCause ? 'warn' : 'plain'}>
        {rootCause ?? 'The methods that ran found no fault.'}
      </Notice>
      <ul className="records">
        {primary && <SuspectStep suspect={primary} part="Root cause" />}
        {contributing.map((suspect) => (
          <SuspectStep key={suspect.spanId} suspect={suspect} part="Contributed" />
        ))}
        {worthReading.map(({ spanId, name, reason }) => (
          <li key={spanId}>
            <h3>
              Worth reading: <code>{name}</code>
            </h3>
            <p>{reason}</p>
          </li>
        ))}
        {methods.map(({ method, status, cause }) => (
          <li key={method}>
            <div className="spread">
              {labelIn(METHODS, method)}
              <Badge status={[inWords(status), status === 'failed' ? 'bad' : 'plain']} />
            </div>
            {cause && <p className="hint">{cause}</p>}
          </li>
        ))}
      </ul>
    </>
  );
}

function SuspectStep({ suspect, part }: { suspect: Suspect; part: string }): ReactNode {
  return (
    <li>
      <h3>
        {part}: <code>{suspect.name}</code>
      </h3>
      <p className="hint">
        {labelIn(FIXES, suspect.fix.kind)} · confidence {suspect.confidence.toFixed(2)}
      </p>
      {suspect.evidence.map(({ text }, i) => (
        <p key={i}>{text}</p>
      ))}
    </li>
  );
}
