import type { Quote, QuotedItem } from '@redress/contracts';
import { exact } from './prices';

/** Amounts by the name that a finding gives each. A figure that is absent is zero. */
export type Figures = Map<string, bigint>;

function add(figures: Figures, name: string, value: bigint): void {
  figures.set(name, (figures.get(name) ?? 0n) + value);
}

export function addLine(figures: Figures, name: string, quantity: bigint, cost: bigint): void {
  add(figures, `the units of ${name}`, quantity);
  add(figures, `item ${name}`, cost);
}

export const asSent = (sku: string): string => `${sku} as sent`;

/** The figures of some quotes, added up. */
export function statedIn(...quotes: Quote[]): Figures {
  const figures: Figures = new Map();
  const addItem = (name: string, { quantity, amount }: QuotedItem): void =>
    addLine(figures, name, exact(quantity), exact(amount));
  for (const quote of quotes) {
    for (const item of quote.items) addItem(item.sku, item);
    for (const item of quote.sends ?? []) addItem(asSent(item.sku), item);
    add(figures, 'shipping', exact(quote.shipping));
    add(figures, 'the deduction', exact(quote.deducted ?? 0));
    add(figures, 'the amount', exact(quote.amount));
    add(figures, 'the credit', exact(quote.credit ?? 0));
    add(figures, 'the balance due', exact(quote.balanceDue ?? 0));
    for (const { paymentId, amount } of quote.refunds) add(figures, `charge ${paymentId}`, exact(amount));
  }
  return figures;
}

/** The first figure that is not as due, as a sentence about `subject`. `source` says what gives the due ones. */
export function firstDifference(
  subject: string,
  stated: Figures,
  source: string,
  due: Figures,
): string | undefined {
  for (const name of [...due.keys(), ...stated.keys()]) {
    const [is, shouldBe] = [stated.get(name) ?? 0n, due.get(name) ?? 0n];
    if (is !== shouldBe)
      return `${subject} has ${String(is)} for ${name}, where ${source} give ${String(shouldBe)}.`;
  }
  return undefined;
}
