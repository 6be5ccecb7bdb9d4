/** A guard of the product's, and the edit to its source that takes it out. */
export interface Guard {
  name: string;
  file: string;
  /** It must occur exactly once. */
  text: string;
  becomes: string;
}

export const GUARDS: readonly Guard[] = [
  {
    name: 'the look-up before paying',
    file: 'libs/payments/src/refunds/refunds.worker.ts',
    text: 'if (!(await this.lookUp(entry, startedAt))) return undefined;',
    becomes: '',
  },
  {
    name: 'the consent match',
    file: 'libs/customer/src/offers/consent.ts',
    text: 'answer[term] !== remedy.quote[term]',
    becomes: 'false',
  },
  {
    name: 'ownership',
    file: 'libs/orders/src/orders/orders.store.ts',
    text: 'order?.customerId === customerId',
    becomes: 'order !== undefined',
  },
  {
    name: 'the entitlement check',
    file: 'libs/policy/src/quotes/quoting.ts',
    text: 'taken: takenBy(remedies)',
    becomes: 'taken: []',
  },
  {
    name: 'consumer idempotence',
    file: 'libs/event-store/src/log/streams.ts',
    text: 'cause && hasTakenEffect(cause, fold)',
    becomes: 'false',
  },
];
