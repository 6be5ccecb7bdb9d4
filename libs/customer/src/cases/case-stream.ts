import type { CustomerEvent, StreamKind } from '@redress/contracts';
import { deadlineOf } from '../deadlines/deadlines';
import { evolve, unopenedCase, type Case } from './case';
import { statusOf, type CaseStatus } from './status';

export interface CaseFilter {
  customerId?: string;
  status?: CaseStatus;
}

export const casesWith = ({ customerId, status }: CaseFilter): string =>
  `cases/${status ?? 'all'}${customerId === undefined ? '' : `/${customerId}`}`;

export const caseStream: StreamKind<Case, CustomerEvent> = {
  name: 'case',
  initial: unopenedCase,
  evolve,
  customerOf: ({ customerId }) => customerId,
  dueAt: deadlineOf,
  listings(state) {
    const { customerId, openedAt } = state;
    const status = statusOf(state);
    const filters = [{}, { status }, { customerId }, { customerId, status }];
    return filters.map((filter) => ({ list: casesWith(filter), sort: openedAt }));
  },
};
