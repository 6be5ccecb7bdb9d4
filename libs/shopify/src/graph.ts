// The shapes that recur in Shopify's answers.
import { Currency, Flag, Nested, Text, toMinorUnits, type Money } from '@redress/contracts';
import { IsOptional } from 'class-validator';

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

export class PageInfo {
  @Flag() hasNextPage!: boolean;
  @IsOptional() @Text(2000) endCursor?: string;
}

export const PAGE = 'pageInfo { hasNextPage endCursor }';

export class UserError {
  @Text(Infinity) message!: string;
}

export const gidOf = (type: string, id: string): string => `gid://shopify/${type}/${id}`;

export const numberOf = (gid: string): string => gid.slice(gid.lastIndexOf('/') + 1);
