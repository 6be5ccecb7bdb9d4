import { Denial, Id, Ids, Nested, Offer } from '@redress/contracts/browser';
import { IsOptional } from 'class-validator';
import { StaffOffer } from './tickets';

export class EstimateRequest extends StaffOffer {
  @Id() customerId!: string;
}

/** What Policy would answer now. It has either an offer or a denial. */
export class Estimate {
  @IsOptional() @Nested(Offer) offer?: Offer;
  /** Why a manager would have to grant the offer first. */
  @Ids(20) grounds!: string[];
  @IsOptional() @Nested(Denial) denial?: Denial;
}
