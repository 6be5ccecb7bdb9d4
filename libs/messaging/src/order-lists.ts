import { LIST_ORDERS, type Order, type OrdersQuery } from '@redress/contracts';
import type { Requests } from './requests';

/** A customer's orders, in as many answers as they take. Those that `isWanted` turns down are not asked for again. */
export async function* eachOrder(
  requests: Requests,
  query: OrdersQuery,
  isWanted: (orderId: string) => boolean = () => true,
): AsyncGenerator<Order> {
  const { orders, omitted = [] } = await requests.ask(LIST_ORDERS, { ...query, mayAbridge: true });
  yield* orders;
  for (const orderId of omitted) {
    if (!isWanted(orderId)) continue;
    yield* (await requests.ask(LIST_ORDERS, { customerId: query.customerId, orderId, mayAbridge: true }))
      .orders;
  }
}
