import { formatMoney, planOf, type Quote, type Recorded, type StepKind } from '@redress/contracts';
import type { PolicyEvent, StepEnded } from '@redress/policy/events';
import { counted } from '@redress/terminal';
import { denialText, groundsText } from './codes';
import { claimText, nameOf, onOrder, plain, unitsText, whichUnits } from './phrases';
import { REMEDY_NAMES, actionText, offerText } from './remedies';

const SHOP = "the shop's confirmation";

/** What a step needs from someone outside Redress. */
const STEP_NEEDS: Record<StepKind, string[]> = {
  cancel: [],
  await_return: ['a return'],
  refund: [],
  ship: [SHOP],
  store_credit: [SHOP],
  edit_lines: [SHOP],
  change_address: [SHOP],
};

const STEP_ENDINGS: Record<StepEnded['outcome'], string> = {
  done: 'is done',
  failed: 'has failed, and no later step will run',
  in_doubt: 'is in doubt, and no later step will run',
};

function needsOf(quote: Quote): string {
  const { exceptionFor, needsConsent } = quote;
  const needs = [
    ...(exceptionFor.length > 0 ? [`an exception (${groundsText(exceptionFor)})`] : []),
    ...(needsConsent ? ['consent'] : []),
    ...planOf(quote).flatMap(({ kind }) => STEP_NEEDS[kind]),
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
    case 'ErasureOrdered':
      return actor === data.by
        ? `${who} ordered the customer's personal data to be erased.`
        : 'Policy repeated the order to erase.';
    case 'AccessRevoked':
      return `${who} revoked the staff tokens of ${data.sub}.`;
    case 'ClaimReceived':
      return `Policy received the claim ${claimText(data.claim)}.`;
    case 'QuoteIssued': {
      const { quote } = data;
      return `Policy quoted ${offerText(quote)}${onOrder(quote)} under rule ${quote.reason} of rulebook version ${quote.rulebookVersion}. Quote ${quote.id} needs ${needsOf(quote)}.`;
    }
    case 'ClaimDenied':
      return `Policy denied the claim${onOrder(data.denial)} under rule ${data.denial.reason} of rulebook version ${data.rulebookVersion}: ${denialText(data.denial.code)}.`;
    case 'OfferReleased':
      return `Policy released the offer of ${offerText(data.quote)}.`;
    case 'OfferDrafted':
      return `In shadow mode, Policy only drafted the offer of ${offerText(data.quote)}.`;
    case 'ExceptionRequested':
      return `Policy asked a manager for exception ${data.exceptionId}: ${groundsText(data.quote.exceptionFor)}.`;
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
      return `Policy approved a return${onOrder(data)}${whichUnits(data.items)}, due by ${data.dueBy.slice(0, 10)}.`;
    case 'CancellationApproved':
      return `Policy approved cancelling order ${data.orderId}.`;
    case 'RefundAuthorized': {
      const { remedy, reason, rulebookVersion } = data.quote;
      const purpose = remedy ? `, the difference in ${REMEDY_NAMES[remedy]},` : '';
      return `Policy authorized ${formatMoney(data.quote)}${purpose} under rule ${reason} of rulebook version ${rulebookVersion}.`;
    }
    case 'ShopActionAuthorized':
      return `Policy authorized the shop to ${actionText(data.action)}.`;
    case 'StepEnded':
      return `Policy noted that a step of quote ${data.quoteId} ${STEP_ENDINGS[data.outcome]}.`;
    case 'QuoteSplit':
      return `Policy split quote ${data.quoteId}: quote ${data.part.id} goes on with ${offerText(data.part)}, and ${offerText(data.rest)} waits for the other goods.`;
    case 'GoodsHeld':
      return `Policy noted goods that are back${onOrder(data)} and have released nothing: ${unitsText(data.items)}.`;
    case 'RemedyLost':
      return `Policy found on Kafka that it had authorized quote ${data.quoteId}${onOrder(data)} before its log went back.`;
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
