import { ListOf, Nested, Text } from '@redress/contracts';
import { BOOKS, Books, PAGE, PageInfo, REFUND, Transaction, UserError } from '@redress/shopify';
import { IsOptional } from 'class-validator';

export const READ_BOOKS = `query ($id: ID!) { order(id: $id) { ${BOOKS} } }`;

export class BooksRead {
  @IsOptional() @Nested(Books) order?: Books;
}

export const LIST_BOOKS = `query ($search: String!, $after: String) {
  orders(first: 3, after: $after, query: $search, sortKey: ID) { nodes { ${BOOKS} } ${PAGE} }
}`;

class BooksPage {
  @ListOf(Books) nodes!: Books[];
  @Nested(PageInfo) pageInfo!: PageInfo;
}

export class BooksListed {
  @Nested(BooksPage) orders!: BooksPage;
}

export const CREATE_REFUND = `mutation ($input: RefundInput!, $key: String!) {
  refundCreate(input: $input) @idempotent(key: $key) { refund { ${REFUND} } userErrors { message } }
}`;

class Transactions {
  @ListOf(Transaction) nodes!: Transaction[];
}

class Refund {
  @IsOptional() @Text(Infinity, { blank: true }) note?: string;
  @Nested(Transactions) transactions!: Transactions;
}

class Outcome {
  @IsOptional() @Nested(Refund) refund?: Refund;
  @ListOf(UserError) userErrors!: UserError[];
}

export class RefundCreated {
  @Nested(Outcome) refundCreate!: Outcome;
}
