// Values as a spreadsheet rewrites them. What could mean two things is refused, with the option that settles it.
import { inUtc, isTimestamp, toMinorUnits } from '@redress/contracts';
import { BadRecord, type Assumptions } from './records';

export type Notation = Pick<Assumptions, 'dateOrder' | 'decimalMark' | 'utcOffset'>;

const MONTHS = 'january february march april may june july august september october november december'.split(
  ' ',
);
const MAX_LENGTH = 60;

const YEAR_LAST = /^(\d\d?)[-/.](\d\d?)[-/.](\d{4}|\d\d)(?!\d)/;
const YEAR_FIRST = /^(\d{4})([-/.]?)(\d\d?)\2(\d\d?)$/;
const DAY_THEN_NAME = /^(\d\d?)\.?[- ]([a-z]{3,})\.?,?[- ](\d{4}|\d\d)$/i;
const NAME_THEN_DAY = /^([a-z]{3,})\.? (\d\d?),? (\d{4})$/i;
const CLOCK = /(?:T|,? )(\d\d?):(\d\d)(?::(\d\d)(?:[.,]\d+)?)? ?([ap]m)? ?(Z|UTC|GMT|[+-]\d\d(?::?\d\d)?)?$/i;

const NUMBER = {
  point: /^(\d+|[1-9]\d{0,2}(?:[,' ]\d{2,3})*[,' ]\d{3})(?:\.(\d+))?$/,
  comma: /^(\d+|[1-9]\d{0,2}(?:[.' ]\d{3})+)(?:,(\d+))?$/,
};

const theOnly = <T>(candidates: (T | undefined)[]): T | undefined => {
  const distinct = new Set(candidates.filter((each) => each !== undefined));
  return distinct.size === 1 ? [...distinct][0] : undefined;
};

/** What a file's own values prove about it: 25/03/2026 puts the day first, and 7,50 has a decimal comma. */
export const notationOf = (amounts: readonly string[], times: readonly string[]): Notation => ({
  decimalMark: theOnly(amounts.map((text) => markProvedBy(bare(text)))),
  dateOrder: theOnly(times.map(orderProvedBy)),
});

const bare = (text: string): string =>
  text
    .replace(/[A-Z]{0,2}\p{Sc}|\b[A-Z]{3}\b/gu, '')
    .replace(/\s/g, ' ')
    .replaceAll('’', "'")
    .trim();

function markProvedBy(number: string): Notation['decimalMark'] {
  const point = NUMBER.point.test(number);
  return point === NUMBER.comma.test(number) ? undefined : point ? 'point' : 'comma';
}

function orderProvedBy(text: string): Notation['dateOrder'] {
  const [, first, second] = YEAR_LAST.exec(text) ?? [];
  return Number(first) > 12 ? 'dmy' : Number(second) > 12 ? 'mdy' : undefined;
}

export function amountIn(text: string, currency: string, { decimalMark }: Notation): number {
  if (/^\d+(\.\d\d?)?$/.test(text)) return toMinorUnits(text, currency);
  if (/^\d([.,]\d+)?E[+-]?\d+$/i.test(text)) return scientificAmountIn(text, currency);
  const named = /\b[A-Z]{3}\b/.exec(text)?.[0] ?? currency;
  const number = text.length > MAX_LENGTH || named !== currency ? '' : bare(text);
  // Excel's accounting format shows zero as a dash.
  if (number === '-') return 0;
  const mark = markProvedBy(number) ?? decimalMark;
  if (mark === undefined && NUMBER.point.test(number) && /[.,]/.test(number))
    throw new BadRecord(
      'could have decimals or thousands. Give --decimal-mark point or --decimal-mark comma',
    );
  const [, whole, fraction = '0'] = NUMBER[mark ?? 'point'].exec(number) ?? [];
  if (whole === undefined) throw new BadRecord(`is not an amount in ${currency}`);
  return toMinorUnits(`${whole.replace(/\D/g, '')}.${fraction}`, currency);
}

/** 1.8025E+02 has its cents, and 1.80E+02 may have lost them. */
function scientificAmountIn(text: string, currency: string): number {
  const [, first, rest = '', power = ''] = /^(\d)[.,](\d{1,20})E\+?(\d\d?)$/i.exec(text) ?? [];
  const places = Number(power);
  const lastDigitIsMinor = 10 ** (rest.length - places) >= toMinorUnits('1', currency);
  if (first !== undefined && lastDigitIsMinor)
    return toMinorUnits(`${first}${rest.slice(0, places)}.${rest.slice(places) || '0'}`, currency);
  throw new BadRecord('is in scientific notation, which may be rounded. Format the column as a number');
}

export function quantityIn(text: string, notation: Notation): number {
  // A count reads as an amount in a currency that has no decimals.
  const isWhole = /^\d+([.,]00?)?$/.test(text) || /^\d{1,3}[.,' ]\d{3}$/.test(text);
  if (!isWhole) throw new BadRecord('is not a whole number');
  return amountIn(text, 'JPY', notation);
}

/** A spreadsheet keeps an id as text with a leading apostrophe or as `="007"`. Otherwise it may round a long one. */
export function idIn(text: string): string {
  if (/^\d([.,]\d+)?E\+\d+$/i.test(text))
    throw new BadRecord('lost its digits in a spreadsheet. Export it again, or open that column as text');
  return text.replace(/^'|^="(.*)"$/, '$1');
}

export function timeIn(written: string, notation: Notation): string {
  const text = written.slice(0, MAX_LENGTH).replace(/\s+/g, ' ');
  const clock = CLOCK.exec(text);
  const [, hour = '0', minute = '00', second = '00', half, zone = notation.utcOffset] = clock ?? [];
  const [year = '', month = '', day = ''] = dateIn(text.slice(0, clock?.index), notation);
  const hours = half ? (Number(hour) % 12) + (half.toLowerCase() === 'pm' ? 12 : 0) : hour;
  const two = (part: string | number): string => String(part).padStart(2, '0');
  const local = `${year.padStart(4, '20')}-${two(month)}-${two(day)}T${two(hours)}:${minute}:${second}`;
  const time = `${local}${offsetOf(zone ?? 'Z')}`;
  if (!isTimestamp(time)) throw new BadRecord('is not a time such as 2026-09-04 10:00:00 +0200');
  if (zone === undefined)
    throw new BadRecord("names no time zone. Give the shop's, as in --utc-offset +02:00");
  return inUtc(time);
}

const offsetOf = (zone: string): string =>
  /^[+-]/.test(zone) ? `${zone.slice(0, 3)}:${zone.slice(3).replace(':', '') || '00'}` : 'Z';

const monthNamed = (name = ''): string =>
  String(MONTHS.findIndex((month) => month.startsWith(name.toLowerCase())) + 1);

/** Year, month and day. */
function dateIn(text: string, { dateOrder }: Notation): (string | undefined)[] {
  const iso = YEAR_FIRST.exec(text);
  if (iso) return [iso[1], iso[3], iso[4]];
  const dayFirst = DAY_THEN_NAME.exec(text);
  if (dayFirst) return [dayFirst[3], monthNamed(dayFirst[2]), dayFirst[1]];
  const nameFirst = NAME_THEN_DAY.exec(text);
  if (nameFirst) return [nameFirst[3], monthNamed(nameFirst[1]), nameFirst[2]];
  const [whole, first, second, year] = YEAR_LAST.exec(text) ?? [];
  if (whole !== text) return [];
  const order = dateOrder ?? (Number(first) === Number(second) ? 'dmy' : orderProvedBy(text));
  if (order === undefined)
    throw new BadRecord('could be day/month or month/day. Give --date-order dmy or --date-order mdy');
  return order === 'dmy' ? [year, second, first] : [year, first, second];
}
