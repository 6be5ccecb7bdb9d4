import type { Catalog, EventOf } from '../catalog';
import { Refund } from '../records/charge';
import { Complaint } from '../records/claim';
import { Profile, Words } from '../records/customer';
import { Denial, Offer, Quote } from '../records/quote';
import { HANDOFF_CAUSES, type HandoffCause } from '../records/reply';
import {
  Amount,
  Count,
  Currency,
  Flag,
  Id,
  ListOf,
  Nested,
  OneOf,
  Optional,
  Timestamp,
} from '../schema/fields';
import { OfCase, OfQuote, OfTurn } from './of-case';

export class ProfileRecorded {
  @Optional() @Nested(Profile) personal?: Profile;
}

export class ContactRecorded {
  @Id() contactId!: string;
  @Optional() @Id() orderId?: string;
  @Timestamp() at!: string;
  @Optional() @Nested(Words) personal?: Words;
}

/** Identifies another system's CloudEvent. */
export class Origin {
  @Id() source!: string;
  @Id() id!: string;
}

export class CaseOpened extends OfCase {
  @Id() customerId!: string;
  @Optional() @Nested(Origin) origin?: Origin;
}

export const AUTHORS = ['customer', 'agent', 'staff'] as const;
export type Author = (typeof AUTHORS)[number];

export class MessageAdded extends OfCase {
  @OneOf(AUTHORS) from!: Author;
  /** The offer that this message shows. */
  @Optional() @Id() showsOffer?: string;
  @Optional() @Nested(Words) personal?: Words;
}

export class TurnRequested extends OfTurn {
  @Optional() @Nested(Complaint) complaint?: Complaint;
  @Optional() @Nested(Offer) openOffer?: Offer;
  @Optional() @Nested(Words) personal?: Words;
}

export class TurnAnswered extends OfTurn {
  /** The answer was a question. */
  @Flag() awaitsReply!: boolean;
}

export class OfferShown extends OfCase {
  @Nested(Quote) quote!: Quote;
}

/** Repeats the terms that the customer saw, so that Policy can hold them against its own quote. */
export class ConsentGiven extends OfQuote {
  @Optional() @Id() orderId?: string;
  @Amount() amount!: number;
  @Currency() currency!: string;
  @OneOf(['button', 'typed']) via!: 'button' | 'typed';
}

export class OfferDeclined extends OfQuote {}

export class ConsentWithdrawn extends OfQuote {}

const HEARD_STAGES = ['awaiting_return', 'returned', 'authorized', 'closed'] as const;

/** What another service reported about an offer. */
export class OfferMoved extends OfQuote {
  @OneOf(HEARD_STAGES) stage!: (typeof HEARD_STAGES)[number];
}

export class RefundNoted extends OfQuote {
  @Nested(Refund) refund!: Refund;
}

export class TicketOpened extends OfCase {
  @Id() ticketId!: string;
  @OneOf(['handoff']) kind!: 'handoff';
  @OneOf(HANDOFF_CAUSES) cause!: HandoffCause;
  @Optional() @Nested(Denial) denial?: Denial;
}

/** The customer stopped answering. */
export class CaseLapsed extends OfCase {
  @Count(1) afterDays!: number;
}

export class CaseConcluded extends OfCase {
  @OneOf(['resolved', 'handed_off']) status!: 'resolved' | 'handed_off';
  @ListOf(Refund) refunds!: Refund[];
}

export const customerEvents = {
  service: 'customer',
  published: { TurnRequested, ConsentGiven, OfferDeclined, ConsentWithdrawn },
  kept: {
    ProfileRecorded,
    ContactRecorded,
    CaseOpened,
    MessageAdded,
    TurnAnswered,
    OfferShown,
    OfferMoved,
    RefundNoted,
    TicketOpened,
    CaseLapsed,
    CaseConcluded,
  },
} satisfies Catalog;

export type CustomerEvent = EventOf<typeof customerEvents>;
