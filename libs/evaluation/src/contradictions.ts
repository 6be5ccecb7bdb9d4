// Mistakes in a file that no single field shows.
import { MAX_TEXT_LENGTH, countBySku, type FieldError, type Units } from '@redress/contracts';
import type { Scenario, ScenarioFile, ScenarioOrder } from './scenario';

export const unless = (holds: boolean, field: string, message: string): FieldError[] =>
  holds ? [] : [{ field, message }];

export const contradictionsInScenarios = ({ scenarios }: ScenarioFile): FieldError[] =>
  scenarios.flatMap((scenario, i) => inScenario(scenario, `scenarios[${i}]`));

function inScenario({ orders, says, approves, expect }: Scenario, at: string): FieldError[] {
  const strangersIn = (field: string, list: { orderId: string }[]): FieldError[] =>
    list.flatMap(({ orderId }, i) =>
      unless(
        orders.some(({ id }) => id === orderId),
        `${at}.${field}[${i}].orderId`,
        "must be one of the scenario's orders",
      ),
    );
  return [
    ...contradictionsInOrders(orders, `${at}.orders`),
    ...unless(
      says.length > 0 && says.every((text) => text.trim() !== '' && text.length <= MAX_TEXT_LENGTH),
      `${at}.says`,
      `must list one or more messages of 1 to ${MAX_TEXT_LENGTH} characters`,
    ),
    ...strangersIn('approves', approves),
    ...strangersIn('expect.refunds', expect.refunds),
  ];
}

export function contradictionsInOrders(orders: ScenarioOrder[], at: string): FieldError[] {
  return [
    ...unless(
      new Set(orders.map(({ id }) => id)).size === orders.length,
      at,
      'must each have an id of their own',
    ),
    ...orders.flatMap((order, i) =>
      order.shipments.flatMap(({ items = [] }, j) =>
        unordered(items, order, `${at}[${i}].shipments[${j}].items`),
      ),
    ),
  ];
}

export function unordered(items: Units[], order: ScenarioOrder, at: string): FieldError[] {
  const ordered = countBySku(order.items);
  return [...countBySku(items)].flatMap(([sku, quantity]) =>
    unless(quantity <= (ordered.get(sku) ?? 0), at, `name more of ${sku} than the order holds`),
  );
}
