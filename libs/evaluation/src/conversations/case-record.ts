import {
  WISHES,
  sameData,
  type Author,
  type Claim,
  type Denial,
  type QuestionKind,
  type Quote,
  type Reply,
  type Units,
  type Wish,
} from '@redress/contracts';
import { entriesOfCase, eventsIn, type Entry, type Logs } from '@redress/history';

export interface Line {
  from: Author;
  text: string;
  asks?: QuestionKind;
  templates?: string[];
}

/** A quote that was shown to the customer, or put to a manager. */
export interface MadeOffer {
  id: string;
  /** Its wish is what the offer grants. */
  claim: Claim;
  /** The other wishes that were listed beside it. */
  alternatives?: Wish[];
  /** What Policy priced. */
  items: Units[];
  amount: number;
  needsException: boolean;
  approved: boolean;
  /** A refund or a cancellation has none. */
  shopAction?: 'awaited' | 'done';
}

export interface DeniedClaim {
  claim: Claim;
  denial: Denial;
  /** The customer was sent it as a refusal. */
  told: boolean;
}

export interface LedgerRefund {
  quoteId: string;
  orderId?: string;
  amount: number;
}

/** What the logs and the ledger hold of one conversation, oldest first. */
export interface CaseRecord {
  transcript: Line[];
  offers: MadeOffer[];
  denials: DeniedClaim[];
  /** The agent's replies that reached the customer. */
  replies: Reply[];
  refunds: LedgerRefund[];
}

export interface Account {
  orderOfPayment: ReadonlyMap<string, string>;
  /** The cases of the earlier claims, whose refunds are not the conversation's. */
  earlierCases: string[];
}

export async function readRecord(logs: Logs, caseId: string, account: Account): Promise<CaseRecord> {
  const entries = await entriesOfCase(logs, caseId);
  return {
    transcript: transcriptOf(entries),
    offers: offersIn(entries, account),
    denials: denialsIn(entries),
    replies: repliesIn(entries),
    refunds: await readRefunds(logs, account),
  };
}

/** Reads every charge of the customer's, so that a refund shows even if nothing in the case led to it. */
async function readRefunds(logs: Logs, { orderOfPayment, earlierCases }: Account): Promise<LedgerRefund[]> {
  const refunds: LedgerRefund[] = [];
  for (const [paymentId, orderId] of orderOfPayment)
    for (const { type, data } of await eventsIn(logs.payments, `charge-${paymentId}`))
      if (type === 'RefundAccepted' && !earlierCases.includes(data.caseId))
        refunds.push({ quoteId: data.quoteId, orderId, amount: data.refund.amount });
  return refunds;
}

const transcriptOf = (entries: Entry[]): Line[] =>
  entries.flatMap(({ event: { type, data } }) =>
    type === 'MessageAdded'
      ? { from: data.from, text: data.personal?.text ?? '', asks: data.asks, templates: data.templates }
      : [],
  );

function claimNamed(entries: Entry[], claimId?: string): Claim | undefined {
  for (const { event } of entries)
    if (event.type === 'ClaimReceived' && event.data.claimId === claimId) return event.data.claim;
  return undefined;
}

function offersIn(entries: Entry[], { orderOfPayment }: Account): MadeOffer[] {
  const quotes = new Map<string, Quote>();
  const claimIds = new Map<string, string>();
  const approved = new Set<string>();
  const done = new Set<string>();
  for (const { event } of entries) {
    const { type, data } = event;
    if (type === 'QuoteIssued') claimIds.set(data.quote.id, data.claimId);
    if (type === 'OfferShown' || type === 'ExceptionRequested') quotes.set(data.quote.id, data.quote);
    if (type === 'ConsentGiven') approved.add(data.quoteId);
    if (type === 'ShopActionEnded' && data.outcome === 'done') done.add(data.quoteId);
  }
  return [...quotes.values()].map((quote) => {
    const { id, reason, orderId, items, amount, exceptionFor, refunds, remedy, alternatives } = quote;
    const claimed = claimNamed(entries, claimIds.get(id));
    return {
      id,
      claim: {
        reason,
        // The quote for a duplicate names no order, though its charge does.
        orderId: orderId ?? orderOfPayment.get(refunds[0]?.paymentId ?? ''),
        items: claimed?.items,
        wants: WISHES.find((wish) => wish === remedy),
        exchangeFor: claimed?.exchangeFor,
      },
      alternatives,
      items,
      amount,
      needsException: exceptionFor.length > 0,
      approved: approved.has(id),
      shopAction: remedy && (done.has(id) ? 'done' : 'awaited'),
    };
  });
}

/** A refusal names no claim, so it is taken for the latest that Policy denied in the same terms. */
function denialsIn(entries: Entry[]): DeniedClaim[] {
  const denials: DeniedClaim[] = [];
  for (const entry of entries) {
    const { type, data } = entry.event;
    if (type === 'ClaimDenied') {
      const claim = claimNamed(entries, data.claimId);
      if (claim) denials.push({ claim, denial: data.denial, told: false });
    }
    if (type === 'ReplyChosen' && data.reply.template === 'denial' && wasSent(entry, entries)) {
      const denied = denials.findLast(({ denial }) => sameData(denial, data.reply.denial));
      if (denied) denied.told = true;
    }
  }
  return denials;
}

const repliesIn = (entries: Entry[]): Reply[] =>
  entries.flatMap((entry) => {
    const { type, data } = entry.event;
    return (type === 'ReplyChosen' || type === 'TermsExplained') && wasSent(entry, entries) ? data.reply : [];
  });

/** The case drops a reply that comes too late, so choosing one does not show that it was sent. */
const wasSent = (reply: Entry, entries: Entry[]): boolean =>
  entries.some(
    ({ envelope }) => envelope.type === 'MessageAdded' && envelope.causationId === reply.envelope.id,
  );
