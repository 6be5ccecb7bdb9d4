// Stripe's charge object. Numbers arrive as their text.
import { Flag, Id, ListOf, Nested, OneOf, Opaque, SECOND, Text, parse } from '@redress/contracts';
import { OUR_ID, fromStripeUnits, toStripeUnits } from '@redress/payments';
import { BadRecord, customerIdOf, textAt, type Contents } from '@redress/shop-records';
import { IsOptional } from 'class-validator';

export const EXPAND_REFUNDS = 'Download the charges again with expand[]=data.refunds';

const MAX_REFERENCES = 20;
const ORDER_KEYS = ['order_name', 'order_id', 'orderId', 'order'];
const EMAIL_PATHS = [
  ['metadata', 'email'],
  ['receipt_email'],
  ['billing_details', 'email'],
  ['customer', 'email'],
];

class Refund {
  @Id() id!: string;
  @Text(40) amount!: string;
  @IsOptional() @Text(40) status?: string;
  @IsOptional() @Text(40) created?: string;
  @IsOptional() @Text(100) reason?: string;
  @IsOptional() @Opaque() metadata?: object;
  @IsOptional() @Opaque() destination_details?: object;
}

class Refunds {
  @ListOf(Refund, { max: 100 }) data: Refund[] = [];
}

class Charge {
  @Id() id!: string;
  @Text(40) amount!: string;
  @IsOptional() @Text(40) amount_captured?: string;
  @Text(40) amount_refunded!: string;
  @Text(3) currency!: string;
  @Text(40) created!: string;
  @OneOf(['succeeded', 'paid', 'pending', 'failed']) status!: string;
  @Flag() captured!: boolean;
  @IsOptional() @Flag() refunded?: boolean;
  @IsOptional() @Opaque() metadata?: object;
  @IsOptional() @Text(40_000, { blank: true }) description = '';
  @IsOptional() @Nested(Refunds) refunds?: Refunds;
}

export function stripeCharge(entry: unknown): Contents {
  const charge = parse(Charge, entry);
  if (charge.status !== 'succeeded' && charge.status !== 'paid')
    return { kind: 'skipped', why: 'not successful' };
  if (!charge.captured) return { kind: 'skipped', why: 'not captured' };
  const currency = charge.currency.toUpperCase();
  const money = (digits: string): number => amountOf(digits, currency);
  const amount = money(charge.amount_captured ?? charge.amount);
  // Stored, a payment of nothing would strike off the one that is known under its id.
  if (amount === 0) throw new BadRecord('it says that it is captured, but the amount captured is 0');
  const standing = (charge.refunds?.data ?? []).filter(
    ({ status }) => status !== 'failed' && status !== 'canceled',
  );
  const release = releaseAmong(standing, charge);
  const refunded = money(charge.amount_refunded) - (release ? money(release.amount) : 0);
  if (!charge.refunds && refunded > amount)
    throw new BadRecord(`its refunds come to more than was captured, and are not listed. ${EXPAND_REFUNDS}`);
  return {
    kind: 'charge',
    references: referencesIn(charge),
    hidesRefunds: refunded > 0 && !charge.refunds,
    paymentIntent: textAt(entry, 'payment_intent') ?? textAt(entry, 'payment_intent', 'id'),
    customerIds: customerIdsOf(entry),
    stated: {
      orderId: orderOf(entry, charge.description),
      amount,
      currency,
      capturedAt: timeOf(charge.created),
      description: charge.description.slice(0, 1000),
      releaseId: release?.id,
      // Redress may not have heard yet under which id the gateway made one of its own refunds.
      refunds: standing
        .filter((refund) => refund !== release && textAt(refund, 'metadata', OUR_ID) === undefined)
        .map((refund) => ({ gatewayId: refund.id, amount: money(refund.amount) })),
      refunded,
    },
  };
}

/**
 * Before API version 2025-03-31, a partial capture made a refund for the rest of the authorization. It is the first, is
 * for just that rest, and has none of the marks of a refund that somebody asked for.
 */
function releaseAmong(newestFirst: readonly Refund[], charge: Charge): Refund | undefined {
  const [authorized, captured] = [Number(charge.amount), Number(charge.amount_captured ?? charge.amount)];
  const [first] = newestFirst.toReversed().sort((a, b) => Number(a.created ?? 0) - Number(b.created ?? 0));
  if (!first || Number(first.amount) !== authorized - captured) return undefined;
  const wasAskedFor =
    Boolean(first.reason) ||
    Object.keys(first.metadata ?? {}).length > 0 ||
    textAt(first, 'destination_details', 'card', 'type') === 'refund' ||
    (charge.refunded === true && Number(charge.amount_refunded) < authorized);
  return wasAskedFor ? undefined : first;
}

/** Stripe has no field for the shop's Payment ID, so any long word in the metadata or the description may be it. */
function referencesIn({ metadata = {}, description }: Charge): string[] {
  const texts = [...Object.keys(metadata).flatMap((key) => textAt(metadata, key) ?? []), description];
  const words = texts.flatMap((text) => text.match(/#?\w[\w.-]{3,150}\w/g) ?? []);
  return [...new Set(words.filter((word) => /\d|[a-z][A-Z]/.test(word)))].slice(0, MAX_REFERENCES);
}

function timeOf(created: string): string {
  if (/^\d{1,10}(\.0+)?$/.test(created)) return new Date(Number(created) * SECOND).toISOString();
  throw new BadRecord(`created must be whole seconds since 1970, not ${created}`);
}

function amountOf(digits: string, currency: string): number {
  if (!/^\d{1,15}(\.0+)?$/.test(digits))
    throw new BadRecord(`${digits} is not a whole number of minor units, as Stripe's amounts are`);
  const units = Number(digits);
  const amount = fromStripeUnits(units, currency);
  if (units === 0 || toStripeUnits(amount, currency) === units) return amount;
  throw new BadRecord(`${digits} of Stripe's units is no certain amount in ${currency}`);
}

function customerIdsOf(charge: unknown): string[] {
  const emails = EMAIL_PATHS.flatMap((path) => textAt(charge, ...path) ?? []);
  return [textAt(charge, 'metadata', 'customer_id') ?? [], emails.map(customerIdOf)].flat();
}

function orderOf(charge: unknown, description: string): string | undefined {
  const named = ORDER_KEYS.flatMap((key) => textAt(charge, 'metadata', key) ?? []);
  const [described, ...further] = description.match(/(?<=\border\s)#[\w-]+/gi) ?? [];
  // Shops often keep an internal number in the metadata, and the name that customers know in the description.
  return named.find((id) => id.startsWith('#')) ?? (further.length > 0 ? undefined : described) ?? named[0];
}
