// Each question's choices, whichever planner asks. They are ordered by the guess, and skip what the records settle.
import {
  SOMETHING_ELSE,
  WISHES,
  countBySku,
  sameData,
  type ChosenItem,
  type Meaning,
  type Order,
  type QuestionKind,
} from '@redress/contracts';
import { wishesIn } from '../playbook/wishes';
import { candidatesFor, type Setting } from '../playbook/draft';
import { guessedItems, saidOf } from '../playbook/guessing/best-guess';
import { itemsOf } from '../playbook/reading/units';
import { meaningOf, reasonOf } from '../playbook/subjects';

/** The most orders or items that one reply lists. */
export const MAX_CHOICES = 10;
const MOST_COUNTS = 9;

export interface Asking {
  asks: QuestionKind;
  choices: Meaning[];
}

export function asking(asks: QuestionKind, meanings: readonly Meaning[]): Asking {
  const distinct = meanings.filter((each, at) => meanings.findIndex((other) => sameData(each, other)) === at);
  return { asks, choices: [...distinct, SOMETHING_ELSE] };
}

const settledIn = ({ session, draft: { subject } }: Setting): Meaning =>
  subject ? meaningOf(subject, session) : {};

export function orderChoices(setting: Setting, among: readonly Order[]): Asking {
  const { session, messages, draft } = setting;
  const mentioned = messages.flatMap(({ said }) => said.orders.filter((order) => among.includes(order)));
  const orders = [...new Set([...mentioned, ...(among.length > 0 ? among : candidatesFor(draft, session))])];
  return asking(
    'order',
    orders.slice(0, MAX_CHOICES).map(({ id }) => ({ ...settledIn(setting), orderId: id })),
  );
}

/** Asks which items, or how many of the first that has no quantity yet. */
export function itemChoices(setting: Setting, order: Order): Asking {
  const { messages, draft } = setting;
  const held = countBySku(order.items);
  const choiceOf = (items: ChosenItem[]): Meaning => ({ ...settledIn(setting), orderId: order.id, items });
  const lines = [...held].map(([sku, quantity]) => ({ sku, quantity: quantity === 1 ? 1 : undefined }));
  const chosen = itemsOf(draft.items ?? [], order);
  const open = chosen.find(({ quantity }) => quantity === undefined);
  if (open) {
    const most = held.get(open.sku) ?? 1;
    const counts = [...Array.from({ length: Math.min(most, MOST_COUNTS) }, (_, at) => at + 1), most];
    const others = chosen.filter((each) => each !== open);
    return asking(
      'quantity',
      counts.map((quantity) => choiceOf([{ sku: open.sku, quantity }, ...others])),
    );
  }
  const guessed = guessedItems(saidOf(setting, draft.subject), order) ?? [];
  const named = messages.flatMap(({ said }) => said.goods);
  const isNamed = ({ sku }: ChosenItem): number => Number(named.some((each) => each.sku === sku));
  const singles = lines
    .toSorted((a, b) => isNamed(b) - isNamed(a))
    .slice(0, MAX_CHOICES)
    .map((line) => [line]);
  const pairs =
    lines.length === 3 ? lines.toReversed().map((left) => lines.filter((line) => line !== left)) : [];
  const everything = [...held].map(([sku, quantity]) => ({ sku, quantity }));
  return asking(
    'items',
    [guessed, ...singles, ...pairs, everything].filter(({ length }) => length > 0).map(choiceOf),
  );
}

export function wishChoices({ session, messages, draft }: Setting): Asking {
  const reason = reasonOf(draft.subject, session);
  const choices: Meaning[] =
    reason === 'CHANGE_ORDER'
      ? [
          { reason, wants: 'refund' },
          { reason, wants: 'exchange' },
        ]
      : [...messages.flatMap(({ said }) => wishesIn(said)), ...WISHES].map((wants) => ({ wants }));
  return asking('wish', choices);
}
