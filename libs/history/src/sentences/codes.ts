// Words for the codes that do not read well as they are.
import type { DenialCode, ExceptionGround } from '@redress/contracts';
import { plain } from './phrases';

const GROUNDS: Partial<Record<string, string>> = {
  unproven_value: 'too much to take on trust',
  unproven_often: 'too many claims that no record proves',
  gift_card: 'a gift card',
  discount_unclear: 'unclear which lines the discount is for',
  unknown_remedy: 'an earlier remedy that Policy has no record of',
} satisfies Partial<Record<ExceptionGround, string>>;

const DENIALS: Partial<Record<DenialCode, string>> = {
  not_changeable: 'too late to change the order',
  already_remedied: 'already made good',
  remedy_not_offered: 'the rulebook does not offer that remedy',
  items_not_named: 'the items were not named',
  variant_unknown: 'no such variant is known',
  edit_unclear: 'the edit is unclear',
  edit_under_way: 'an edit or a cancellation is under way',
  address_missing: 'no address was given',
  over_staff_limit: "over the staff member's limit",
  more_than_left: 'more than is left on the order',
};

export const groundsText = (grounds: readonly string[]): string =>
  grounds.map((ground) => GROUNDS[ground] ?? plain(ground)).join(', ');

export const denialText = (code: DenialCode): string => DENIALS[code] ?? plain(code);
