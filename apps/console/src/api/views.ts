// The types that the services answer with. Each comes from its own file, because a service's index would bring
// NestJS and every driver into the console's type check and lint.
export type { CaseView } from '@redress/customer/cases/case-view';
export type { TicketView } from '@redress/customer/tickets/ticket-view';
export type { DifferenceKind, Report } from '@redress/payments/reconciliations/report';
export type { DirectionView } from '@redress/policy/directions/direction-view';
export type { ExceptionView } from '@redress/policy/exceptions/exception-view';
export type { PublishedRulebook } from '@redress/policy/rulebooks/rulebook-history';
