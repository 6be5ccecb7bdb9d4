// Mistakes in a file of conversations that no single field shows.
import type { Complaint, FieldError, Reason } from '@redress/contracts';
import { contradictionsInOrders, unless, unordered } from '../contradictions';
import type { ScenarioOrder } from '../scenario';
import type { ConversationFile, Need } from './conversation';

const BY_ITEM: Reason[] = ['DEFECTIVE', 'CHANGED_MIND', 'MISSING_ITEM', 'WRONG_ITEM', 'CHANGE_ORDER'];

export function contradictionsInConversations({
  conversations,
  returnAddress,
}: ConversationFile): FieldError[] {
  const names = conversations.map(({ name }) => name);
  return conversations.flatMap(({ name, orders, earlier, needs }, i) => {
    const at = `conversations[${i}]`;
    return [
      ...unless(names.indexOf(name) === i, `${at}.name`, 'is the name of an earlier conversation'),
      ...contradictionsInOrders(orders, `${at}.orders`),
      ...earlier.flatMap((claim, j) => [
        ...unless(claim.orderId !== undefined, `${at}.earlier[${j}].orderId`, 'is required'),
        ...againstOrders(claim, orders, `${at}.earlier[${j}]`),
      ]),
      ...needs.flatMap((need, j) => [
        ...inNeed(need, returnAddress, `${at}.needs[${j}]`),
        ...againstOrders(need, orders, `${at}.needs[${j}]`),
      ]),
    ];
  });
}

function inNeed(need: Need, returnAddress: string | undefined, at: string): FieldError[] {
  const { reason, answer, person, orderId, items, wants, exchangeFor, urgent } = need;
  if ([reason, answer, person].filter((kind) => kind !== undefined).length !== 1)
    return [{ field: at, message: 'must have exactly one of reason, answer and person' }];
  const isAboutOrder = reason !== undefined || answer === 'order_status' || answer === 'refund_status';
  const isAboutItems = BY_ITEM.some((each) => each === reason);
  return [
    ...unless(!isAboutOrder || orderId !== undefined, `${at}.orderId`, 'is required'),
    ...(isAboutItems
      ? unless(items !== undefined, `${at}.items`, `is required for ${reason}`)
      : unless(items === undefined, `${at}.items`, `is only for ${BY_ITEM.join(', ')}`)),
    ...unless(
      wants !== 'exchange' || exchangeFor !== undefined,
      `${at}.exchangeFor`,
      'is required for an exchange',
    ),
    ...unless(!urgent || person !== undefined, `${at}.urgent`, 'is only for a need that takes a person'),
    ...unless(
      answer !== 'return_address' || returnAddress !== undefined,
      `${at}.answer`,
      'needs a returnAddress at the top of the file',
    ),
  ];
}

function againstOrders(
  { orderId, items = [] }: Complaint,
  orders: ScenarioOrder[],
  at: string,
): FieldError[] {
  const order = orders.find(({ id }) => id === orderId);
  return order
    ? unordered(items, order, `${at}.items`)
    : unless(orderId === undefined, `${at}.orderId`, "must be one of the conversation's orders");
}
