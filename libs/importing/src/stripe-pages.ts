// Stripe answers with a page of charges at a time, and a saved download may lack some of the pages.
import { BadFile, textAt, type ShopRecord } from '@redress/shop-records';
import { printable } from '@redress/terminal';
import { isObject } from 'class-validator';
import type { JsonEntry } from './files/json';

const SHOWN_LENGTH = 200;

const MORE_PAGES =
  'the download is incomplete, since its last page says has_more: true. Fetch the next pages with starting_after, and import those too.';

export class StripePages {
  private hasMore = false;
  private error?: string;

  notice({ under, value }: JsonEntry): void {
    if (under !== undefined || !isObject(value)) return;
    if ('has_more' in value) this.hasMore = value.has_more === true;
    this.error ??= textAt(value, 'error', 'message') ?? textAt(value, 'error', 'type');
  }

  /** An error is raised only at the end, because the pages around it are sound. */
  atEnd(): ShopRecord[] {
    if (this.error !== undefined) {
      throw new BadFile(
        `the download failed. It holds an error where a page should be: "${printable(this.error.slice(0, SHOWN_LENGTH))}". Download it again.`,
      );
    }
    return this.hasMore ? [{ noun: '', id: '', kind: 'warning', text: MORE_PAGES }] : [];
  }
}
