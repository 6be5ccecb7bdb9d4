// Work that waits for staff when a visitor first opens the console. It comes about as it would in any shop.
import type { CaseView } from '@redress/api';
import { Conversation } from '@redress/sdk';
import { delivered, stock, type SampleCustomer, type SampleOrder } from './shop';
import { ensure, eventually } from './stage';
import type { Theatre } from './theatre';

const KETTLE = { sku: 'KETTLE-08', name: 'Gooseneck Kettle', quantity: 1, unitPrice: 5400 };
const TENT = { sku: 'TENT-09', name: 'Trekking Tent', quantity: 1, unitPrice: 18_900 };
const SPEAKER = { sku: 'SPEAKER-10', name: 'Bookshelf Speaker', quantity: 1, unitPrice: 12_900 };

/** These are as many as make an incident under the default rulebook. */
const KETTLE_OWNERS = ['Lena Vogt', 'Omar Haddad', 'Sofia Marino', 'Theo Lindqvist', 'Wen Zhao'];

const customer = (name: string, order: Omit<SampleOrder, 'shippingFee'>): SampleCustomer => ({
  id: `cus_${name.toLowerCase().replace(' ', '_')}`,
  name,
  orders: [{ ...order, shippingFee: 490 }],
});

export async function leaveBacklog({ shop, as }: Theatre): Promise<void> {
  async function complains(who: SampleCustomer, texts: string[], ending: CaseView['status']): Promise<void> {
    await stock(shop, who);
    const conversation = new Conversation(await as('customer', who.id), () => undefined);
    for (const text of texts) {
      await conversation.say(text);
      await conversation.waitForAnswer();
    }
    ensure(conversation.view?.status === ending, `the case of ${who.name} to be ${ending}`);
  }

  const lostAgain = [delivered(45), { kind: 'replacement', status: 'lost', daysAgo: 3 } as const];
  await Promise.all([
    complains(
      customer('Noor Rahimi', { id: 'ORD-3001', items: [TENT], parcels: lostAgain }),
      ['my tent came torn, and the replacement never arrived'],
      'awaiting_staff',
    ),
    complains(
      customer('Jonas Berg', { id: 'ORD-3002', items: [SPEAKER], parcels: [delivered(38)] }),
      ['the speaker is broken', 'I would like to speak to a person'],
      'handed_off',
    ),
    ...KETTLE_OWNERS.map((name, i) =>
      complains(
        customer(name, { id: `ORD-${3003 + i}`, items: [KETTLE], parcels: [delivered(2 + i)] }),
        ['the kettle is broken', 'yes'],
        'resolved',
      ),
    ),
  ]);
  const manager = await as('manager', 'kim');
  await eventually('an incident', async () => {
    const { items } = await manager.call('GET /v1/tickets', { query: { status: 'open' } });
    return items.some(({ kind }) => kind === 'incident');
  });
}
