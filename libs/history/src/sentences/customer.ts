import { formatMoney, type Recorded } from '@redress/contracts';
import type { CustomerEvent } from '@redress/customer/events';
import { counted } from '@redress/terminal';
import { denialText } from './codes';
import { claimText, nameOf, onOrder, plain, refundText, unitsText } from './phrases';
import { ACTION_NAMES, offerText } from './remedies';

export function customerSentence({ type, data, actor }: Recorded<CustomerEvent>): string {
  const who = nameOf(actor);
  switch (type) {
    case 'LogWentBack':
      return `Customer found that its log had gone back. ${data.evidence}`;
    case 'ProfileRecorded':
      return `${who} recorded the customer's profile.`;
    case 'ContactRecorded':
      return `${who} recorded a contact of ${data.at}${onOrder(data)}.`;
    case 'CaseOpened':
      return `${who} opened case ${data.caseId}.`;
    case 'MessageAdded':
      return data.from === 'agent' ? 'Redress replied.' : `${who} wrote.`;
    case 'FileAttached':
      return `${who} sent a file (${data.mediaType}, ${counted(data.bytes, 'byte')}).`;
    case 'NoteAdded':
      return `${who} added a private note.`;
    case 'TurnRequested':
      return `Turn ${data.turn} went to the agent${data.complaint?.reason ? `, stating ${data.complaint.reason}${onOrder(data.complaint)}` : ''}.`;
    case 'TurnAnswered':
      return `Turn ${data.turn} was answered${data.awaitsReply ? ' with a question' : ''}.`;
    case 'FollowUpPromised':
      return 'Another issue is to be taken up afterwards.';
    case 'OfferShown':
      return `The customer was shown the offer of ${offerText(data.quote)}.`;
    case 'ExceptionAwaited':
      return `The case waits for a manager to decide on ${offerText(data.quote)}.`;
    case 'ConsentGiven':
      return `${who} consented to offer ${data.quoteId}${data.amount > 0 ? `, which refunds ${formatMoney(data)}` : ''} (${data.via}).`;
    case 'OfferDeclined':
      return `${who} declined offer ${data.quoteId}.`;
    case 'ConsentWithdrawn':
      return `${who} ${data.byStaff ? 'called off' : 'withdrew consent to'} offer ${data.quoteId}.`;
    case 'OfferMoved':
      return `The offer is now ${data.stage === 'with_shop' ? 'with the shop' : plain(data.stage)}.`;
    case 'ReturnPartNoted':
      return `The case shows that a part of the return has arrived: ${unitsText(data.items)}.`;
    case 'OfferSplit':
      return `The case shows ${offerText(data.part)} for the goods that have arrived, and ${offerText(data.rest)} for the others.`;
    case 'ShopActionNoted':
      return `The case shows ${ACTION_NAMES[data.kind]} as ${data.status}${data.late ? ', after its deadline' : ''}.`;
    case 'RefundNoted':
      return `The case shows ${refundText(data.refund)} as ${data.refund.status}.`;
    case 'StaffClaimed':
      return `${who} claimed ${claimText(data.claim)} for the customer.`;
    case 'StaffClaimRuled':
      return `The staff's claim was ${data.denial ? `denied: ${denialText(data.denial.code)}` : 'quoted'}.`;
    case 'TicketOpened':
      return `Ticket ${data.ticketId} (${data.kind}) was opened: ${plain(data.cause)}.`;
    case 'EvidenceAttached':
      return `${counted(data.orders.length, 'order')} and ${counted(data.charges.length, 'charge')} were attached to the ticket.`;
    case 'TicketOverdue':
      return `Ticket ${data.ticketId} became overdue.`;
    case 'TicketAssigned':
      return `${who} gave ticket ${data.ticketId} to ${data.assignee ?? 'nobody'}.`;
    case 'TicketClosed':
    case 'IncidentClosed':
      return `${who} closed ticket ${data.ticketId}.`;
    case 'FailureCounted':
      return `A failure${onOrder(data)} was counted towards an incident.`;
    case 'IncidentOpened':
      return `Incident ${data.ticketId} was opened.`;
    case 'IncidentOverflowed':
      return `Incident ${data.ticketId} affects more cases than it lists.`;
    case 'CaseLapsed':
      return `The case lapsed after ${counted(data.afterDays, 'day')} without an answer.`;
    case 'CaseConcluded':
      return `The case ended as ${plain(data.status)}.`;
  }
}
