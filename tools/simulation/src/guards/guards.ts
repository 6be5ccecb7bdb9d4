export interface Edit {
  file: string;
  /** The text must occur exactly once. */
  text: string;
  becomes: string;
}

/** A guard of the product's, and the edits to its source that take it out. */
export interface Guard {
  name: string;
  edits: Edit[];
  /** Where to begin, for a guard that few seeds reach. */
  fromSeed?: number;
}

const WITHOUT_THE_BROKERS_MEMORY = {
  file: 'libs/messaging/src/lost-events.ts',
  text: 'this.listeners.length === 0',
  becomes: 'true',
};

export const GUARDS: readonly Guard[] = [
  {
    name: 'the look-up before paying',
    edits: [
      {
        file: 'libs/payments/src/refunds/refunds.worker.ts',
        text: 'if (!(await this.lookUp(entry, payer, startedAt))) return undefined;',
        becomes: '',
      },
    ],
  },
  {
    name: 'the consent match',
    edits: [
      {
        file: 'libs/customer/src/offers/consent.ts',
        text: "if (mismatch) return refuse('offer_mismatch', mismatch);",
        becomes: '',
      },
    ],
  },
  {
    name: 'ownership',
    edits: [
      {
        file: 'libs/orders/src/orders/orders.store.ts',
        text: 'order?.customerId === customerId',
        becomes: 'order !== undefined',
      },
    ],
  },
  {
    name: 'the entitlement check',
    edits: [
      {
        file: 'libs/policy/src/quotes/quoting.ts',
        text: 'taken = takenOn(remedies, facts)',
        becomes: 'taken = []',
      },
    ],
  },
  {
    name: 'the entitlement across remedies',
    edits: [
      {
        file: 'libs/policy/src/rules/on-order.ts',
        text: 'taken: earlier.filter((each) => !isEdit(each))',
        becomes: 'taken: earlier.filter((each) => !isEdit(each) && each.remedy === undefined)',
      },
    ],
  },
  {
    name: 'the checks for forgotten shop actions',
    edits: [
      WITHOUT_THE_BROKERS_MEMORY,
      { file: 'libs/policy/src/remedies/strays.ts', text: 'unknown.length > 0', becomes: 'false' },
      {
        file: 'libs/orders/src/shop-actions/requesting.ts',
        text: 'return hasUnknownRival(order, authorized)',
        becomes: 'return false',
      },
    ],
  },
  {
    name: 'consumer idempotence',
    edits: [
      {
        file: 'libs/event-store/src/log/streams.ts',
        text: 'cause && hasTakenEffect(cause, fold)',
        becomes: 'false',
      },
      { file: 'libs/policy/src/quotes/quoting.ts', text: 'received.has(claimId)', becomes: 'false' },
    ],
  },
  {
    name: 'the checks for forgotten refunds',
    fromSeed: 5900,
    edits: [
      WITHOUT_THE_BROKERS_MEMORY,
      {
        file: 'libs/policy/src/remedies/strays.ts',
        text: '!known.has(id)',
        becomes: 'false',
      },
      {
        file: 'libs/payments/src/refunds/attempts.ts',
        text: 'hasRival(entry, charges)',
        becomes: 'false',
      },
    ],
  },
  {
    name: 'noticing lost events',
    edits: [
      { file: 'libs/messaging/src/lost-events.ts', text: 'lostEventIds.length === 0', becomes: 'true' },
    ],
  },
];
