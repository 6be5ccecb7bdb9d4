import { Flag, Id, Ids, ListOf, OneOf, Text, Timestamp } from '@redress/contracts/browser';
import { IsOptional } from 'class-validator';
import { MAX_ORDERS_OF_CASE } from '../cases';
import { CASE_STATUSES, type CaseStatus } from '../statuses';
import { NamedCustomer } from './customers';

export class SearchQuery {
  /** A name, an email address, an order, a return number, or the id of a case, ticket, exception, payment or customer. */
  @Text(200) q!: string;
}

export class FoundCustomer extends NamedCustomer {
  @IsOptional() @Text() email?: string;
}

export class FoundCase {
  @Id() caseId!: string;
  @Id() customerId!: string;
  /** The order that was searched for, or else the case's last. */
  @IsOptional() @Id() orderId?: string;
  @Ids(MAX_ORDERS_OF_CASE) orderIds!: string[];
  @OneOf(CASE_STATUSES) status!: CaseStatus;
  @Timestamp() openedAt!: string;
  /** The start of the customer's first message. */
  @IsOptional() @Text() opening?: string;
}

export class SearchResult {
  /** The cases, newest first. */
  @ListOf(FoundCase) items!: FoundCase[];
  /** Their customers, and those who match and have no case. */
  @ListOf(FoundCustomer) customers!: FoundCustomer[];
  /** More match than are listed. */
  @Flag() more!: boolean;
  /** The names are still being read after a start, so some may be missing. */
  @Flag() catchingUp!: boolean;
}
