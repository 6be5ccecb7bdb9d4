import { BadFile } from '@redress/shop-records';
import { parse } from 'csv-parse';
import { chunksOf, type TextFile } from './text';

const DELIMITERS = [',', ';', '\t', '|'];
const MAX_TITLE_ROWS = 50;
const MAX_ROW_LENGTH = 2 ** 20;
/** So many known column names make a line the header. */
const NAMES_IN_A_HEADER = 3;

export interface Header {
  delimiter: string;
  row: number;
  /** Where the row begins in the text. */
  offset: number;
}

export interface Row {
  /** The row's number, as a spreadsheet counts: a cell with line breaks is still in one row. */
  number: number;
  cells: string[];
}

/** Capitals, spaces and punctuation make no difference to a column's name. */
export const columnKey = (name: string): string => name.toLowerCase().replace(/[^a-z\d]/g, '');

export function findHeader(head: string, columns: readonly string[]): Header | undefined {
  const keys = new Set(columns.map(columnKey));
  let offset = 0;
  for (const [index, line] of head.split(/(?<=\n|\r(?!\n))/, MAX_TITLE_ROWS + 1).entries()) {
    const delimiter = DELIMITERS.find(
      (each) => line.split(each).filter((name) => keys.has(columnKey(name))).length >= NAMES_IN_A_HEADER,
    );
    if (delimiter !== undefined) return { delimiter, row: index + 1, offset };
    offset += line.length;
  }
  return undefined;
}

/** The header and the rows under it that are not blank, some hundreds at a time. */
export async function* rowsOf(file: TextFile, header: Header): AsyncGenerator<Row[]> {
  const rows: Row[] = [];
  let number = header.row;
  let unfinished = 0;
  const parser = parse({
    delimiter: header.delimiter,
    record_delimiter: ['\r\n', '\n', '\r'],
    relax_column_count: true,
    relax_quotes: true,
    ltrim: true,
    on_record(cells: string[]) {
      if (cells.some((cell) => cell.trim() !== '')) rows.push({ number, cells });
      number += 1;
      unfinished = 0;
      return null;
    },
  });
  const ended = new Promise<unknown>((resolve) => parser.on('error', resolve).on('finish', resolve));
  for await (const chunk of chunksOf(file, header.offset)) {
    unfinished += chunk.length;
    if (await new Promise((resolve) => parser.write(chunk, resolve))) break;
    yield rows.splice(0);
    if (unfinished > MAX_ROW_LENGTH)
      throw new BadFile(`row ${number} is longer than 1 MB. Look for a quotation mark that is never closed.`);
  }
  parser.end();
  const failure = await ended;
  yield rows;
  if (failure) throw new BadFile(`row ${number} is not CSV. Look for a quotation mark that is never closed.`);
}
