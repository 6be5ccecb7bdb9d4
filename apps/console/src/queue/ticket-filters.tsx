import type { TicketsQuery } from '@redress/api';
import { TOPICS as TOPIC_CODES, type Topic } from '@redress/contracts/browser';
import type { ReactNode } from 'react';
import { SelectField } from '../ui/select-field';
import { TOPICS } from '../words/labels';

interface TicketFilter {
  topic: Topic | '';
  whose: 'anyone' | 'mine' | 'nobody';
}

export const NO_FILTER: TicketFilter = { topic: '', whose: 'anyone' };

const TOPIC_OPTIONS = [
  ['', 'Any'] as const,
  ...TOPIC_CODES.map((code) => [code, TOPICS[code]] as const).sort(([, a], [, b]) => a.localeCompare(b)),
];

const WHOSE = [
  ['anyone', 'Anyone'],
  ['mine', 'Me'],
  ['nobody', 'Nobody'],
] as const;

export const isFiltered = ({ topic, whose }: TicketFilter): boolean => topic !== '' || whose !== 'anyone';

export const queryOf = ({ topic, whose }: TicketFilter, me?: string): TicketsQuery => ({
  topic: topic || undefined,
  assignee: whose === 'mine' ? me : undefined,
  assigned: whose === 'nobody' ? 'false' : undefined,
});

export function TicketFilters({
  value,
  onChange,
}: {
  value: TicketFilter;
  onChange: (filter: TicketFilter) => void;
}): ReactNode {
  return (
    <div className="ticket-filters">
      <SelectField
        label="Ticket topic"
        options={TOPIC_OPTIONS}
        value={value.topic}
        onChange={(topic) => onChange({ ...value, topic })}
      />
      <SelectField
        label="Assigned to"
        options={WHOSE}
        value={value.whose}
        onChange={(whose) => onChange({ ...value, whose })}
      />
    </div>
  );
}
