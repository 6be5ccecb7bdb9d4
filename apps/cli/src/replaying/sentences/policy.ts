import { formatMoney, type PolicyEvent, type Quote, type Recorded } from '@redress/contracts';
import { counted } from '../../progress';
import { claimText, nameOf, onOrder, plain } from './phrases';

function needsOf({ exceptionFor, needsConsent, returnRequired }: Quote): string {
  const needs = [
    ...(exceptionFor.length > 0 ? [`an exception (${exceptionFor.map(plain).join(', ')})`] : []),
    ...(needsConsent ? ['consent'] : []),
    ...(returnRequired ? ['a return'] : []),
  ];
  return needs.length > 0 ? needs.join(' and ') : 'no approval';
}

export function policySentence({ type, data, actor }: Recorded<PolicyEvent>): string {
  const who = nameOf(actor);
  switch (type) {
    case 'LogWentBack':
      return `Policy found that its log had gone back. ${data.evidence}`;
    case 'RulebookPublished':
      return `${who} published rulebook version ${data.version}.`;
    case 'DirectionSet':
      return `${who} set direction version ${data.version}.`;
    case 'ClaimReceived':
      return `Policy received the claim ${claimText(data.claim)}.`;
    case 'QuoteIssued': {
      const { quote } = data;
      return `Policy quoted ${formatMoney(quote)}${onOrder(quote)} under rule ${quote.reason} of rulebook version ${quote.rulebookVersion}. Quote ${quote.id} needs ${needsOf(quote)}.`;
    }
    case 'ClaimDenied':
      return `Policy denied the claim${onOrder(data.denial)} under rule ${data.denial.reason} of rulebook version ${data.rulebookVersion}: ${plain(data.denial.code)}.`;
    case 'OfferReleased':
      return `Policy released the offer of ${formatMoney(data.quote)}.`;
    case 'OfferDrafted':
      return `In shadow mode, Policy only drafted the offer of ${formatMoney(data.quote)}.`;
    case 'ExceptionRequested':
      return `Policy asked a manager for exception ${data.exceptionId}: ${data.quote.exceptionFor.map(plain).join(', ')}.`;
    case 'ExceptionEscalated':
      return `Exception ${data.exceptionId} was overdue, and was escalated.`;
    case 'ExceptionDecided':
      return `${who} ${data.decision === 'grant' ? 'granted' : 'refused'} exception ${data.exceptionId}.`;
    case 'DecisionBlocked':
      return `${who} tried to decide exception ${data.exceptionId} without the authority.`;
    case 'RecurrenceFound':
      return `Policy found ${data.deliveries.length} late deliveries within ${counted(data.withinDays, 'day')}.`;
    case 'FailuresFound':
      return `Policy noted a failure${onOrder(data)} that other customers may share.`;
    case 'ConsentRecorded':
      return `Policy recorded the consent to quote ${data.quoteId}.`;
    case 'ReturnApproved':
      return `Policy approved a return${onOrder(data)}, due by ${data.dueBy.slice(0, 10)}.`;
    case 'CancellationApproved':
      return `Policy approved cancelling order ${data.orderId}.`;
    case 'RefundAuthorized':
      return `Policy authorized ${formatMoney(data.quote)} under rule ${data.quote.reason} of rulebook version ${data.quote.rulebookVersion}.`;
    case 'QuoteVoided':
      return `Policy voided quote ${data.quoteId}: ${plain(data.cause)}.`;
    case 'RefundReleased':
      return `Policy noted that refund ${data.refundId} failed for good.`;
    case 'AllowanceTaken':
      return `${formatMoney(data)} was counted against the daily cap.`;
    case 'AllowanceReturned':
      return `Quote ${data.quoteId} no longer counts against the daily cap.`;
  }
}
