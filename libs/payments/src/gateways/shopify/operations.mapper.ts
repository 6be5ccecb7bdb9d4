import { ListOf, Nested } from '@redress/contracts';
import {
  BOOKS,
  Books,
  PAGE,
  REFUND,
  Transaction,
  UserError,
  Words,
  nodesOf,
  pageOf,
  type Nodes,
  type Page,
} from '@redress/shopify';
import { IsOptional } from 'class-validator';

export const LIST_BOOKS = `query ($search: String!, $after: String) {
  orders(first: 3, after: $after, query: $search, sortKey: ID) { nodes { ${BOOKS} } ${PAGE} }
}`;

export class BooksListed {
  @Nested(pageOf(Books)) orders!: Page<Books>;
}

export const CREATE_REFUND = `mutation ($input: RefundInput!, $key: String!) {
  refundCreate(input: $input) @idempotent(key: $key) { refund { ${REFUND} } userErrors { message } }
}`;

class Refund {
  @IsOptional() @Words() note?: string;
  @Nested(nodesOf(Transaction)) transactions!: Nodes<Transaction>;
}

class Outcome {
  @IsOptional() @Nested(Refund) refund?: Refund;
  @ListOf(UserError) userErrors!: UserError[];
}

export class RefundCreated {
  @Nested(Outcome) refundCreate!: Outcome;
}
