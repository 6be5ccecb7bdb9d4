import { expectProblem, ok, openShop, path, withConsole } from '../driver';

const shop = withConsole(openShop());

/** JSON takes six bytes for each of these characters, so few messages make a long case. */
const LONG_TEXT = 'x' + '\u0001'.repeat(3999);
const bytesOf = (answer) => Buffer.byteLength(JSON.stringify(answer));

async function pagesOf(api, route, cursor?) {
  const page = await ok(
    api.get(cursor ? `${route}${route.includes('?') ? '&' : '?'}cursor=${cursor}` : route),
  );
  expect(bytesOf(page)).toBeLessThan(1_010_000);
  return [page, ...(page.next ? await pagesOf(api, route, page.next) : [])];
}

it('cuts a long case short, says so, and lets every part be read', async () => {
  const customer = await shop.newCustomer();
  const operator = await shop.as('operator');
  const ids = [];
  for (const length of [130, 20, 20]) {
    const { route, seen } = await customer.complains('I want to talk to a person');
    for (let i = 0; i < length; i++) await ok(operator.post(`${route}/messages`, { text: LONG_TEXT }));
    ids.unshift(seen.id);
  }
  const lists = await pagesOf(customer.api, '/v1/cases');
  expect(lists.map(({ items }) => items.map(({ id }) => id))).toEqual([ids.slice(0, 2), ids.slice(2)]);
  const [listed] = lists[0].items;
  const alone = await ok(customer.api.get(path`/v1/cases/${listed.id}`));
  expect(alone.earlierMessages).toBeUndefined();
  expect(listed.earlierMessages).toBeGreaterThan(0);
  expect(listed.messages).toEqual(alone.messages.slice(listed.earlierMessages));

  const route = path`/v1/cases/${ids[2]}`;
  const { messages, earlierMessages, tickets } = await ok(customer.api.get(route));
  const newestFirst = async (cursor?) =>
    (await pagesOf(customer.api, `${route}/messages`, cursor)).flatMap(({ items }) => items);
  const [all, earlier] = [await newestFirst(), await newestFirst(messages[0].id)];
  expect(all.filter(({ from }) => from === 'staff')).toHaveLength(130);
  expect(earlier).toHaveLength(earlierMessages);
  expect([...earlier.reverse(), ...messages]).toEqual(all.reverse());
  expect(await ok(operator.get(path`/v1/tickets/${tickets[0].id}`))).toMatchObject({
    conversation: messages,
    earlierMessages,
  });
  expectProblem(await customer.api.get(`${route}/messages?cursor=msg_999`), 400);
  expectProblem(await (await shop.newCustomer()).api.get(`${route}/messages`), 404);

  const timeline = await pagesOf(operator, path`/v1/operations/cases/${ids[2]}/timeline`);
  expect(timeline).toHaveLength(4);
  expect(timeline.flatMap(({ entries }) => entries).filter(({ words }) => words === LONG_TEXT)).toHaveLength(
    130,
  );
});

it('refuses a body that is nested too deeply', async () => {
  const { api } = await shop.newCustomer();
  const extra = JSON.parse('['.repeat(64) + ']'.repeat(64));
  const answer = await api.post('/v1/cases', { text: 'hi', extra }, { 'idempotency-key': 'k' });
  expectProblem(answer, 400);
  expect(answer.body.detail).toContain('more than 64 levels');
});
