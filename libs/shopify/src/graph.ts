// The shapes that recur in Shopify's answers.
import {
  Currency,
  Flag,
  Id,
  ListOf,
  Nested,
  Text,
  toMinorUnits,
  type DtoClass,
  type Money,
} from '@redress/contracts';
import { IsOptional } from 'class-validator';

/** Text of the shop's own, which may be blank or of any length. */
export const Words = (): PropertyDecorator => Text(Infinity, { blank: true });

export class Node {
  @Id() id!: string;
}

class Decimal {
  @Text(40) amount!: string;
  @Currency() currencyCode!: string;
}

/** Only the customer's side is read, because refunds are made in the currency that they paid in. */
export class MoneyBag {
  @Nested(Decimal) presentmentMoney!: Decimal;
}

export const MONEY = '{ presentmentMoney { amount currencyCode } }';

export const moneyOf = ({ presentmentMoney: { amount, currencyCode } }: MoneyBag): Money => ({
  amount: toMinorUnits(amount, currencyCode),
  currency: currencyCode,
});

/** A balance is negative where the shop owes the customer. */
export function balanceOf({ presentmentMoney: { amount, currencyCode } }: MoneyBag): number {
  const size = toMinorUnits(amount.replace(/^-/, ''), currencyCode);
  return amount.startsWith('-') ? 0 - size : size;
}

class PageInfo {
  @Flag() hasNextPage!: boolean;
  @IsOptional() @Text(2000) endCursor?: string;
}

export const PAGE = 'pageInfo { hasNextPage endCursor }';

export interface Nodes<Item> {
  nodes: Item[];
}

export interface Page<Item> extends Nodes<Item> {
  pageInfo: PageInfo;
}

export function nodesOf<Item extends object>(item: DtoClass<Item>): DtoClass<Nodes<Item>> {
  class Connection {
    @ListOf(item) nodes!: Item[];
  }
  return Connection;
}

export function pageOf<Item extends object>(item: DtoClass<Item>): DtoClass<Page<Item>> {
  class Connection {
    @ListOf(item) nodes!: Item[];
    @Nested(PageInfo) pageInfo!: PageInfo;
  }
  return Connection;
}

export class UserError {
  @Text(Infinity) message!: string;
}

export const gidOf = (type: string, id: string): string => `gid://shopify/${type}/${id}`;

export const numberOf = (gid: string): string => gid.slice(gid.lastIndexOf('/') + 1);
