// What every write-back shares. Each one reads the shop first and makes only the calls that are still missing, so it
// can be cut off anywhere and run again. The call that gives something away is always one that Shopify takes only once.
import type { ShopActionView } from '@redress/api';
import { ListOf, Nested, type ShopActionResult } from '@redress/contracts';
import { Node, UserError, type ShopifyClient } from '@redress/shopify';
import { IsOptional } from 'class-validator';
import type { Memo } from './memo';

export interface Writing {
  shopify: ShopifyClient;
  action: ShopActionView;
  /** Shopify's id for the action's order. */
  orderId: string;
  memo: Memo;
  /** Resolves once the change would survive a crash. */
  remember(change: Partial<Memo>): Promise<void>;
}

/** The note that names the action on what it makes in Shopify. An exchange finds its return by it. */
export const markOf = ({ action }: Writing): string => `Redress ${action.id}`;

export type Progress = ShopActionResult | { outcome: 'waiting'; note: string };

export const DONE: Progress = { outcome: 'done' };

/** The action stays in the Queue with this message, and is never tried again. */
export class LeftToStaff extends Error {}

export const NO_SUCH_ORDER = 'Shopify shows no such order. Check the scope read_all_orders.';

class Result {
  @IsOptional() @Nested(Node) made?: Node;
  @ListOf(UserError) userErrors!: UserError[];
}

class Changed {
  @Nested(Result) result!: Result;
}

export const ERRORS = 'userErrors { message }';

/**
 * Runs a mutation whose field has the alias `result`, and answers the id of what has the alias `made`.
 * A refusal proves nothing about an earlier call whose answer was lost, so it goes to a person and not to the customer.
 */
export async function change(
  shopify: ShopifyClient,
  mutation: string,
  variables: object,
): Promise<string | undefined> {
  const { made, userErrors } = (await shopify.mutate(Changed, mutation, variables)).result;
  if (userErrors.length > 0)
    throw new LeftToStaff(`Shopify says: ${userErrors.map(({ message }) => message).join(' ')}`);
  return made?.id;
}

export async function make(shopify: ShopifyClient, mutation: string, variables: object): Promise<string> {
  const id = await change(shopify, mutation, variables);
  if (id === undefined) throw new Error('Shopify answered with neither a record nor an error.');
  return id;
}
