import { failsWith, until } from '@redress/testing';
import { Conversation, ok, openEmbeddedShop } from '../driver';

const shop = openEmbeddedShop({ planner: 'model' });

it('answers a structured complaint while the model hangs, and skips the model once it has failed', async () => {
  let fail;
  const failed = new Promise((resolve) => (fail = () => resolve(failsWith(401))));
  shop.model.always(() => failed);
  const waiting = [];
  try {
    for (let n = 0; n < 140; n++) {
      const api = await shop.as('customer');
      waiting.push(new Conversation(api, await ok(api.post('/v1/cases', { text: 'something is wrong' }))));
    }
    await until('the model to be busy', () => shop.model.requests.length === 64);
    expect((await shop.earbudsOnOffer()).conversation.offer.amount).toBe(8640);
  } finally {
    fail();
  }
  for (const conversation of waiting) await conversation.answered();
  expect(shop.model.requests.length).toBeLessThan(75);
});
