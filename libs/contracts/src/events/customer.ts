import { IsOptional } from 'class-validator';
import type { PublishedCatalog } from '../catalog';
import { Addressed } from '../records/address';
import { Meaning } from '../records/choice';
import { Complaint, StaffClaim } from '../records/claim';
import { AddressedWords } from '../records/customer';
import { Offer } from '../records/quote';
import { Amount, Currency, Flag, Id, Nested, OneOf } from '../schema/fields';
import { V2Field } from '../schema/type-versions';
import { OfCase, OfQuote, OfTurn } from './of-case';
import { LogWentBack } from './rollback';

export class TurnRequested extends OfTurn {
  @IsOptional() @Nested(Complaint) complaint?: Complaint;
  /** The customer picked a choice, and `personal` holds its label. */
  @IsOptional() @Nested(Meaning) picked?: Meaning;
  @IsOptional() @Nested(Offer) openOffer?: Offer;
  /** The customer wrote nothing new: the agent is to take up the next issue that it deferred. */
  @IsOptional() @Flag() followUp?: boolean;
  /** An exception is pending in this case. */
  @IsOptional() @Flag() withManager?: boolean;
  @IsOptional() @Nested(AddressedWords) personal?: AddressedWords;
}

/** Repeats the terms that the customer saw, so that Policy can hold them against its own quote. */
export class ConsentGiven extends OfQuote {
  @IsOptional() @Id() orderId?: string;
  @Amount() amount!: number;
  @Currency() currency!: string;
  @OneOf(['button', 'typed']) via!: 'button' | 'typed';
  /** The digest of all that was shown. An offer with a `remedy` needs it. */
  @IsOptional() @Id() terms?: string;
}

export class OfferDeclined extends OfQuote {}

export class ConsentWithdrawn extends OfQuote {
  /** Staff called it off, and not the customer. */
  @IsOptional() @Flag() byStaff?: boolean;
}

export class StaffClaimed extends OfCase {
  @Id() claimId!: string;
  @Nested(StaffClaim) claim!: StaffClaim;
  @IsOptional() @Nested(Addressed) @V2Field() personal?: Addressed;
}

export const publishedByCustomer = {
  service: 'customer',
  published: { TurnRequested, ConsentGiven, OfferDeclined, ConsentWithdrawn, StaffClaimed, LogWentBack },
  upcasters: {},
} satisfies PublishedCatalog;
