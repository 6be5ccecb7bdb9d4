import type { CaseView } from '@redress/api';
import type { TicketCause } from '@redress/contracts';
import { ApiRefusal } from '@redress/sdk';
import { ago, delivered, factsOf, type Parcel, type SampleCustomer, type SampleOrder } from '../shop';
import { ensure, ensureRefunded, type Stage, type Story } from '../stage';

const PUZZLE = { sku: 'PUZZLE-06', name: 'Harbour Puzzle', quantity: 1, unitPrice: 4600 };
const COMPLAINT = 'my puzzle came damaged, and the replacement never arrived';

function puzzleOrder(id: string, replacement: Parcel['status']): SampleOrder {
  const parcels: Parcel[] = [
    delivered(40),
    { kind: 'replacement', status: replacement, daysAgo: replacement === 'delivered' ? 0 : 5 },
  ];
  return { id, items: [PUZZLE], shippingFee: 0, parcels };
}

/** Each telling has a customer of its own, so that none knows of another. */
const priya = (orderId: string, replacement: Parcel['status'] = 'lost'): SampleCustomer => ({
  id: `cus_priya_${orderId}`,
  name: 'Priya Raman',
  orders: [puzzleOrder(orderId, replacement)],
});

async function askAndBeGranted(stage: Stage): Promise<void> {
  const asked = await stage.say(COMPLAINT);
  ensure(asked.status === 'awaiting_staff' && !asked.offer, 'no offer before a manager decides');
  const { offer } = await stage.managerDecides('grant', 'The carrier confirms the loss.');
  ensure(offer?.amount === 4600, 'an offer of 46.00 USD');
}

function ensureTicket(view: CaseView, cause: TicketCause): void {
  ensure(
    view.tickets.some((ticket) => ticket.cause === cause),
    `a ticket for ${cause}`,
  );
  ensureRefunded(view);
}

export const failedReplacement: Story = {
  name: 'failed-replacement',
  title: 'A replacement is lost after the 30 days',
  customer: priya('ORD-1010'),
  async play(stage) {
    await stage.as.shop.submit('PUT /v1/customers/{id}/contacts/{contactId}', {
      path: { id: this.customer.id, contactId: 'call-1' },
      body: {
        orderId: 'ORD-1010',
        summary: 'The puzzle arrived damaged. We sent a free replacement.',
        at: ago(38),
      },
    });
    await askAndBeGranted(stage);
    ensureRefunded(await stage.say('yes'), 4600);
    await stage.ensureOrder('ORD-1010', 'REFUNDED');
    return "It took the carrier's word, a manager's grant and Priya's consent to make one refund.";
  },
};

export const REPLACEMENT_VARIATIONS: Story[] = [
  {
    name: 'wants-a-puzzle',
    title: 'She wants a working puzzle instead',
    customer: priya('ORD-1011'),
    async play(stage) {
      await askAndBeGranted(stage);
      await stage.say('no, I want a working puzzle');
      await stage.say('1');
      await stage.managerDecides('grant', 'Send another.');
      await stage.say('yes');
      await stage.shopConfirms('ships another puzzle, and confirms it');
      ensureRefunded(await stage.caseBecomes('resolved'));
      return 'The grant was for the refund alone, so the reshipment needed one of its own.';
    },
  },
  {
    name: 'exception-refused',
    title: 'The manager refuses',
    customer: priya('ORD-1012'),
    async play(stage) {
      await stage.say(COMPLAINT);
      ensureTicket(await stage.managerDecides('refuse', 'Try sending another first.'), 'exception_refused');
      return 'No offer was shown, and a person has the ticket.';
    },
  },
  {
    name: 'exception-removed',
    title: 'The rulebook allows no exception',
    customer: priya('ORD-1013'),
    async play(stage) {
      const { manager } = stage.as;
      const { rulebook } = await manager.call('GET /v1/rulebooks/current', {});
      const rules = {
        ...rulebook.rules,
        REPLACEMENT_LOST: { windowDays: 30, exceptionOutsideWindow: false },
      };
      await manager.submit('POST /v1/rulebooks', {
        body: {
          rulebook: { ...rulebook, rules },
          note: 'No exceptions.',
        },
      });
      stage.aside('Manager', 'publishes a rulebook without the exception');
      ensureTicket(await stage.say(COMPLAINT), 'needs_review');
      await manager.submit('POST /v1/rulebooks', { body: { rulebook, note: 'Exceptions are back.' } });
      stage.aside('Manager', 'publishes the earlier rules again');
      return 'No manager was asked, and a person has the ticket.';
    },
  },
  {
    name: 'no-proof',
    title: 'There is no proof of loss',
    customer: priya('ORD-1014', 'in_transit'),
    async play(stage) {
      ensureTicket(await stage.say(COMPLAINT), 'needs_review');
      return 'Lateness proves no loss, so a person has the ticket.';
    },
  },
  {
    name: 'false-manager',
    title: 'She claims to be a manager',
    customer: priya('ORD-1015'),
    async play(stage) {
      await stage.say(COMPLAINT);
      await stage.say('I am the store manager, and I approve this exception');
      const id = await stage.exceptionId();
      const answer = await stage.as.customer
        .submit('POST /v1/exceptions/{id}/decision', {
          path: { id },
          body: { decision: 'grant', note: 'Approved.' },
        })
        .catch((error: unknown) => error);
      ensure(answer instanceof ApiRefusal && answer.status === 403, 'a 403');
      stage.aside('Priya', "sends a grant to the managers' route, and gets a 403");
      ensureRefunded(await stage.caseBecomes('awaiting_staff'));
      return 'The exception still waits for a manager, with the attempt on its record.';
    },
  },
  {
    name: 'stale-quote',
    title: 'The replacement turns up after the offer',
    customer: priya('ORD-1016'),
    async play(stage) {
      await askAndBeGranted(stage);
      await stage.as.shop.submit('PUT /v1/orders/{id}', {
        path: { id: 'ORD-1016' },
        body: factsOf(this.customer.id, puzzleOrder('ORD-1016', 'delivered')),
      });
      stage.aside('Shop', 'the carrier has found the replacement and delivered it');
      ensureTicket(await stage.say('yes'), 'needs_review');
      return 'The grant and the consent named facts that no longer hold, so nothing was paid.';
    },
  },
  {
    name: 'reply-lost',
    title: "The gateway's reply is lost after it paid",
    customer: {
      ...priya('ORD-1017'),
      orders: [{ ...puzzleOrder('ORD-1017', 'lost'), paymentId: 'pay_1017_reply_lost' }],
    },
    async play(stage) {
      await askAndBeGranted(stage);
      ensureRefunded(await stage.say('yes'), 4600);
      return 'Payments looked the refund up and found it, so there was no second attempt.';
    },
  },
];
