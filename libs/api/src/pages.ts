import { Count, ListOf, Text, type DtoClass } from '@redress/contracts/browser';
import { IsOptional } from 'class-validator';

export class PageQuery {
  @IsOptional() @Text(2000) cursor?: string;
  @IsOptional() @Count(1, 200) limit?: number;
}

export interface Page<Item> {
  items: Item[];
  /** The cursor of the following page, if there is one. */
  next?: string | null;
}

/** The items of every page in turn. A page is read only when the one before it is used up. */
export async function* itemsOfPages<Item>(
  read: (cursor: string | undefined) => Promise<Page<Item>>,
): AsyncGenerator<Item> {
  let cursor: string | undefined;
  do {
    const { items, next } = await read(cursor);
    yield* items;
    cursor = next ?? undefined;
  } while (cursor !== undefined);
}

const pages = new Map<DtoClass, DtoClass>();

/** One class for each kind of item, named after it, such as `CaseViewPage`. */
export function pageOf<Item extends object>(item: DtoClass<Item>): DtoClass<Page<Item>>;
export function pageOf(item: DtoClass): DtoClass {
  const known = pages.get(item);
  if (known) return known;
  class ItemPage {
    @ListOf(item) items!: object[];
    @IsOptional() @Text() next?: string;
  }
  Object.defineProperty(ItemPage, 'name', { value: `${item.name}Page` });
  pages.set(item, ItemPage);
  return ItemPage;
}
