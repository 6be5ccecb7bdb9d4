import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { callsTools, failsWith, says, thinking } from '@redress/testing';
import { EARBUDS, daysAgo, delivered, ok, openEmbeddedShop } from '../driver';

const shop = openEmbeddedShop({ planner: 'model', env: { REDRESS_LOG_LEVEL: 'debug' } });

const PERSONAL = {
  name: 'Wilhelmina Quarrington',
  email: 'w.quarrington@example.com',
  contact: 'rang from her houseboat',
  complaint: 'I wore them at my nephew Barnaby’s wedding',
  reply: 'is this because of my hearing aid',
  prose: 'The customer sounds distraught',
};

const shownIn = (content: Buffer | string) =>
  Object.values(PERSONAL).filter((text) => content.includes(text));

function filesIn(folder: string): Buffer {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  );
  return Buffer.concat(files.map(({ parentPath, name }) => readFileSync(join(parentPath, name))));
}

it('leaves no name, email address or message in the clear, on disk or in the log', async () => {
  const { name, email } = PERSONAL;
  const customer = await shop.newCustomer({ name, email });
  const order = await customer.buys(delivered([EARBUDS]));
  await ok(
    shop.service.put(`/v1/customers/${customer.id}/contacts/1`, {
      summary: PERSONAL.contact,
      at: daysAgo(9),
    }),
  );
  // An endpoint may quote the prompt in an error.
  shop.model.script(
    thinking(`They wrote: ${PERSONAL.complaint}`, callsTools(['get_customer'], ['read_contacts'])),
    failsWith(400, `Cannot process: ${PERSONAL.complaint}`),
  );
  const conversation = await customer.complains(`My earbuds are broken. ${PERSONAL.complaint}`);
  expect(shownIn(JSON.stringify(shop.model.requests))).toEqual(
    expect.arrayContaining([PERSONAL.complaint, PERSONAL.contact]),
  );
  expect(shop.model.requests[1].messages.at(-3).reasoning_content).toContain(PERSONAL.complaint);

  shop.model.always(says(PERSONAL.prose));
  await customer.complains(`The earbuds are broken, ${PERSONAL.reply}`);
  await conversation.say(`${PERSONAL.reply}?`);
  await conversation.say('1');
  await conversation.approve();
  await order.becomes('REFUNDED');
  await customer.api.send('POST', '/v1/cases', `{"text": "${PERSONAL.complaint}`);

  // Killed, so that the write-ahead logs are still there to be searched.
  await shop.deployment.kill();
  const stored = filesIn(shop.deployment.folder);
  expect(stored.includes(order.id)).toBe(true);
  expect(shownIn(stored)).toEqual([]);
  expect(shop.deployment.log).toContain('/v1/cases');
  expect(shownIn(shop.deployment.log)).toEqual([]);

  await shop.deployment.start();
  expect(JSON.stringify(await conversation.read())).toContain(PERSONAL.complaint);
});
