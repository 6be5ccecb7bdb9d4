import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ApiClient, Conversation } from '@redress/sdk';
import { until } from '@redress/testing';
import { newFolder, run, start } from './built-command.suite';

const LINK = /(http:\/\/[\d.:]+)\/console\/#token=(\S+)\n/;

let url, manager, data;

beforeAll(async () => {
  const TMPDIR = newFolder();
  const demo = start(['demo', 'dead-earbud', '--serve', '--port', '0'], { TMPDIR });
  const link = await demo.printed(LINK);
  url = link[1];
  manager = new ApiClient(url, link[2]);
  data = join(TMPDIR, readdirSync(TMPDIR)[0]);
});

const get = (path) => manager.send('GET', path);
const handoff = async () => (await get('/v1/tickets')).items.find(({ kind }) => kind === 'handoff');

it('prints a link that signs in to a queue with an exception, a handoff and an incident', async () => {
  expect((await get('/v1/exceptions?status=pending')).items).toHaveLength(1);
  const { items } = await get('/v1/tickets?status=open');
  expect(items.map(({ kind }) => kind).sort()).toEqual(['handoff', 'incident']);
  const { incidents } = await until('the overview to catch up', () =>
    get('/v1/operations/overview').then((overview) => !overview.catchingUp && overview),
  );
  expect(incidents).toHaveLength(1);
});

it('serves the page from the root, under a policy that allows nothing inline or foreign', async () => {
  const page = await fetch(url);
  expect(page.url).toBe(`${url}/console/`);
  expect(await page.text()).toContain('<script');
  expect(page.headers.get('content-security-policy')).toMatch(/^default-src 'none'; script-src 'self';/);
});

it('has customers to try, whose suggested messages lead to an offer or an exception', async () => {
  const { sample } = await get('/v1/operations/shop');
  const outcomes = [];
  for (const { token, suggestion } of sample.customers) {
    const conversation = new Conversation(new ApiClient(url, token), () => {});
    await conversation.say(suggestion);
    await conversation.waitForAnswer();
    outcomes.push(conversation.view.offer?.status ?? conversation.view.status);
  }
  expect(outcomes).toEqual(['open', 'open', 'awaiting_staff']);
  const operator = new ApiClient(url, sample.staff.find(({ role }) => role === 'operator').token);
  const direction = { mission: 'Be kind.', principles: [], note: '' };
  expect(await operator.send('PUT', '/v1/directions/customer-support', direction)).toMatchObject(direction);
});

it('diagnoses a case as the command does', async () => {
  const { caseId } = await handoff();
  const { stdout } = await run(['diagnose', caseId, '--rubric', 'Help them.', '--json', '--data', data]);
  const route = `/v1/operations/cases/${caseId}/diagnosis`;
  expect(await manager.send('POST', route, {})).toEqual(JSON.parse(stdout));
});

it('shows nothing of a customer from the moment that they are erased', async () => {
  const [{ id: caseId, customerId }] = (await get('/v1/cases?customerId=cus_maya')).items;
  const route = `/v1/operations/cases/${caseId}`;
  const shown = async () => JSON.stringify(await get(`${route}/timeline`));
  expect(await shown()).toMatch(/Maya[^]*left one is dead/);
  expect(await run(['erase', customerId, '--data', data, '--yes'])).toMatchObject({ code: 0 });
  expect(await shown()).not.toMatch(/Maya|left one is dead/);
  expect(await shown()).toContain('[erased]');
  await expect(manager.send('POST', `${route}/diagnosis`, {})).rejects.toMatchObject({ status: 409 });
});

it('makes a sign-in link for staff, and for nobody else', async () => {
  const link = (role, to = `${url}/`) =>
    run(['token', '--data', data, '--role', role, '--sub', 'x', '--link', to]);
  const [, origin, token] = LINK.exec((await link('auditor')).stdout);
  expect(await new ApiClient(origin, token).send('GET', '/v1/operations/audit')).toEqual({ running: false });
  expect(await link('customer')).toMatchObject({ code: 1, stderr: expect.stringContaining('for staff') });
  expect(await link('manager', 'localhost:3000')).toMatchObject({ code: 1, stdout: '' });
});
