import {
  Contact,
  factsOfOrder,
  Id,
  MAX_INPUT_BYTES,
  nestsTooDeeply,
  OneOf,
  parse,
  ProductFacts,
  Profile,
  StatedCharge,
  StatedOrder,
  TOO_DEEP,
} from '@redress/contracts';
import {
  BadFile,
  BadRecord,
  recordFrom,
  trackingDetails,
  type Contents,
  type ShopRecord,
} from '@redress/shop-records';
import { isObject } from 'class-validator';
import { parse as parseJson } from 'lossless-json';
import { chunksOf, type TextFile } from './files/text';

const TYPES = ['customer', 'contact', 'product', 'order', 'payment'] as const;
const LINES_LOOKED_AT = 20;
const LINE_END = /\r\n|\n|\r(?=[^\n])/;

class Envelope {
  @OneOf(TYPES) type!: (typeof TYPES)[number];
  @Id() id!: string;
}

class OfCustomer {
  @Id() customerId!: string;
}

export const isJsonLines = (head: string): boolean =>
  !head.trimStart().startsWith('[') &&
  head.split(LINE_END, LINES_LOOKED_AT).some((line) => {
    try {
      parse(Envelope, JSON.parse(line));
      return true;
    } catch {
      return false;
    }
  });

export async function* jsonLines(file: TextFile): AsyncGenerator<ShopRecord> {
  let number = 0;
  let unfinished = '';
  function* read(lines: readonly string[]): Generator<ShopRecord> {
    for (const line of lines) {
      number += 1;
      if (line.trim() !== '') yield recordIn(line, `line ${number}`);
    }
  }
  for await (const chunk of chunksOf(file)) {
    const lines = (unfinished + chunk).split(LINE_END);
    unfinished = lines.pop() ?? '';
    yield* read(lines);
    if (unfinished.length > MAX_INPUT_BYTES) throw new BadFile(`line ${number + 1} is longer than 256 KB.`);
  }
  yield* read([unfinished]);
}

function recordIn(line: string, place: string): ShopRecord {
  const origin = { place, noun: '', id: '' };
  const record = recordFrom(origin, () => {
    const value = objectIn(line);
    const { type, id } = parse(Envelope, value);
    Object.assign(origin, { noun: type, id });
    return contentsOf(type, value);
  });
  return { ...record, ...origin };
}

function objectIn(line: string): object {
  if (nestsTooDeeply(line)) throw new BadRecord(`it ${TOO_DEEP}`);
  let value: unknown;
  try {
    // Any other number stays text, and is refused as that: no amount passes through a float.
    value = parseJson(line, null, (digits) =>
      /^\d{1,15}(\.0+)?$/.test(digits) ? parseInt(digits, 10) : digits,
    );
  } catch (error) {
    throw new BadRecord(`it is not JSON (${error instanceof Error ? error.message : ''})`);
  }
  if (isObject(value)) return value;
  throw new BadRecord('it is not a JSON object');
}

function contentsOf(type: Envelope['type'], value: object): Contents {
  switch (type) {
    case 'customer':
      return { kind: type, profile: parse(Profile, value) };
    case 'contact':
      return { kind: type, ...parse(OfCustomer, value), contact: parse(Contact, value) };
    case 'product':
      return { kind: type, product: parse(ProductFacts, value) };
    case 'order':
      return { kind: type, facts: factsOfOrder(parse(StatedOrder, withUsableTracking(value))), payments: [] };
    case 'payment': {
      const body = Object.fromEntries(
        Object.entries(value).filter(([key]) => key !== 'type' && key !== 'id'),
      );
      // A misspelt `refunds` would lose them, so here a field that is not known is refused.
      return { kind: type, stated: parse(StatedCharge, body, { exact: true }) };
    }
  }
}

function withUsableTracking(order: object): object {
  if (!('shipments' in order && Array.isArray(order.shipments))) return order;
  const shipments = order.shipments.map((shipment: unknown) =>
    isObject<Record<string, unknown>>(shipment)
      ? { ...shipment, ...trackingDetails([shipment.trackingNumber], [shipment.trackingUrl]) }
      : shipment,
  );
  return { ...order, shipments };
}
