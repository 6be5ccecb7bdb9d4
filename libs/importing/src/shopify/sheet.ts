import {
  BadFile,
  BadRecord,
  amountIn,
  causeOf,
  idIn,
  notationOf,
  quantityIn,
  timeIn,
  type Notation,
} from '@redress/shop-records';
import { columnKey, type Row } from '../files/csv';

const NEEDED = [
  'Name',
  'Email',
  'Financial Status',
  'Fulfillment Status',
  'Currency',
  'Total',
  'Created at',
  'Lineitem quantity',
  'Lineitem name',
  'Lineitem price',
] as const;

export const COLUMNS = [
  ...NEEDED,
  'Paid at',
  'Fulfilled at',
  'Cancelled at',
  'Subtotal',
  'Shipping',
  'Taxes',
  'Duties',
  'Discount Amount',
  'Refunded Amount',
  'Shipping Method',
  'Lineitem sku',
  'Lineitem discount',
  'Lineitem fulfillment status',
  'Lineitem taxable',
  'Lineitem requires shipping',
  'Billing Name',
  'Shipping Name',
  'Shipping Address1',
  'Shipping Address2',
  'Shipping City',
  'Shipping Province',
  'Shipping Zip',
  'Shipping Country',
  'Payment Method',
  'Payment Reference',
  'Payment References',
  'Payment ID',
] as const;

type Column = (typeof COLUMNS)[number];

const AMOUNTS: Column[] = ['Total', 'Subtotal', 'Shipping', 'Taxes', 'Refunded Amount', 'Lineitem price'];
const TIMES: Column[] = ['Created at', 'Paid at', 'Fulfilled at'];
const SHOWN_LENGTH = 60;

/** Reads cells by the names of Shopify's columns. A blank cell, or one of an absent column, reads as nothing. */
export class Sheet {
  private readonly indexes = new Map<Column, number>();
  private readonly notation: Notation;

  /** `sample` shows how the file writes numbers and dates, where the user has not said. */
  constructor(
    private readonly header: Row,
    sample: readonly Row[],
    { dateOrder, decimalMark, utcOffset }: Notation,
  ) {
    const keys = header.cells.map(columnKey);
    for (const column of COLUMNS) {
      const index = keys.indexOf(columnKey(column));
      if (index !== keys.lastIndexOf(columnKey(column)))
        throw new BadFile(`the header in row ${header.number} has the column ${column} twice.`);
      if (index >= 0) this.indexes.set(column, index);
    }
    const missing = NEEDED.filter((column) => !this.indexes.has(column));
    if (missing.length > 0) {
      throw new BadFile(
        `the header in row ${header.number} lacks what Shopify's order export has and Redress needs: ${missing.join(', ')}.`,
      );
    }
    const cellsOf = (columns: Column[]): string[] =>
      sample.flatMap((row) => columns.map((column) => this.text(row, column).slice(0, SHOWN_LENGTH)));
    const proved = notationOf(cellsOf(AMOUNTS), cellsOf(TIMES));
    this.notation = {
      dateOrder: dateOrder ?? proved.dateOrder,
      decimalMark: decimalMark ?? proved.decimalMark,
      utcOffset,
    };
  }

  /** Exports that were joined into one file repeat it. */
  isHeader(row: Row): boolean {
    return this.text(row, 'Total') === this.text(this.header, 'Total');
  }

  checkWidth({ number, cells }: Row): void {
    if (cells.slice(this.header.cells.length).some((cell) => cell.trim() !== ''))
      throw new BadRecord(`row ${number} has more cells than the header, so its values may have shifted`);
  }

  text({ cells }: Row, column: Column): string {
    return cells[this.indexes.get(column) ?? -1]?.trim() ?? '';
  }

  isFalse(row: Row, column: Column): boolean {
    return this.text(row, column).toLowerCase() === 'false';
  }

  id(row: Row, column: Column): string | undefined {
    return this.read(row, column, idIn);
  }

  amount(row: Row, column: Column, currency: string): number | undefined {
    return this.read(row, column, (text) => amountIn(text, currency, this.notation));
  }

  quantity(row: Row, column: Column): number | undefined {
    return this.read(row, column, (text) => quantityIn(text, this.notation));
  }

  time(row: Row, column: Column): string | undefined {
    return this.read(row, column, (text) => timeIn(text, this.notation));
  }

  missing(row: Row, column: Column): never {
    throw new BadRecord(`${column} is empty in row ${row.number}`);
  }

  private read<T>(row: Row, column: Column, convert: (text: string) => T): T | undefined {
    const text = this.text(row, column);
    try {
      return text === '' ? undefined : convert(text);
    } catch (error) {
      const problem =
        error instanceof BadRecord ? `"${text.slice(0, SHOWN_LENGTH)}" ${error.message}` : causeOf(error);
      throw new BadRecord(`${column} in row ${row.number}: ${problem}`);
    }
  }
}
