import type { OrderStatus } from '@redress/contracts';
import { EARBUDS, KETTLE, delivered, pending } from '../driver';
import type { Conversation, OrderDraft, Purchase, Shop } from '../driver';

interface Story {
  order: OrderDraft;
  complaint: string;
  offer: { reason: string; returnRequired: boolean; amount: number };
  endsAs: OrderStatus;
}

const STORIES: Story[] = [
  {
    order: delivered([EARBUDS]),
    complaint: 'my earbuds are broken',
    offer: { reason: 'DEFECTIVE', returnRequired: false, amount: 8640 },
    endsAs: 'REFUNDED',
  },
  {
    order: delivered([KETTLE]),
    complaint: 'I changed my mind about the kettle and want to return it',
    offer: { reason: 'CHANGED_MIND', returnRequired: true, amount: 3500 },
    endsAs: 'PARTIALLY_REFUNDED',
  },
  {
    order: pending([KETTLE]),
    complaint: 'please cancel my order',
    offer: { reason: 'CANCEL', returnRequired: false, amount: 4240 },
    endsAs: 'CANCELLED',
  },
];

interface Offered {
  story: Story;
  purchase: Purchase;
  conversation: Conversation;
}

async function offer(story: Story, shop: Shop): Promise<Offered> {
  const customer = await shop.newCustomer();
  const purchase = await customer.buys(story.order);
  const conversation = await customer.complains(story.complaint);
  expect(conversation.offer).toMatchObject(story.offer);
  return { story, purchase, conversation };
}

/** A refund, a return and a cancellation, each for a customer of its own, taken through their steps side by side. */
export class ThreeRemedies {
  private constructor(private readonly cases: Offered[]) {}

  static async offeredBy(shop: Shop): Promise<ThreeRemedies> {
    return new ThreeRemedies(await Promise.all(STORIES.map((story) => offer(story, shop))));
  }

  /** Afterwards the return waits for its goods, and the other two are on their way. */
  async approve(): Promise<void> {
    await this.each(async ({ story, purchase, conversation }) => {
      await conversation.approve();
      if (story.offer.returnRequired) await purchase.becomes('RETURN_REQUESTED');
    });
  }

  /** Lets the goods arrive, and sees each case to its end: paid once, as offered, with a receipt. */
  async settle(): Promise<void> {
    await this.each(async ({ story, purchase, conversation }) => {
      if (story.offer.returnRequired) {
        expect(purchase.paidBack).toEqual([]);
        await purchase.returnArrives();
      }
      await conversation.becomes('resolved');
      await purchase.becomes(story.endsAs);
      expect(purchase.paidBack).toEqual([story.offer.amount]);
      expect(conversation.replies).toContainEqual(expect.stringContaining(purchase.charge.refunds[0].id));
      expect(conversation.seen.tickets).toEqual([]);
    });
  }

  async approveAndSettle(): Promise<void> {
    await this.approve();
    await this.settle();
  }

  private async each(act: (offered: Offered) => Promise<void>): Promise<void> {
    await Promise.all(this.cases.map(act));
  }
}
