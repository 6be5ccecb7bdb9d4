import { audit } from '@redress/audit';
import { newFolder } from '../scratch.suite';
import { REMEDIES } from './corruptions/remedies.suite';
import { Copy } from './log.suite';
import { EXCHANGE, playRemedies } from './remedy-stories.suite';

const data = newFolder();
let played, log;

beforeAll(async () => {
  played = await playRemedies(data);
});
beforeEach(() => {
  log = new Copy(played);
});

describe('a log of every remedy', () => {
  it('has no findings, however long the shop runs on', async () => {
    log.runsOn({ minutes: 40, afterDays: 400 });
    expect(await log.rechain().codes()).toEqual([]);
  });

  it.each(['StepEnded', 'ShopActionAuthorized', 'ShopActionEnded'])(
    'has none after a hard stop at %s',
    async (type) => {
      log.endAfter(log.the(type, EXCHANGE));
      expect(await log.rechain().codes()).toEqual([]);
    },
  );

  it.each([
    [true, []],
    [false, ['stuck']],
  ])('lets a shipment wait only while payments are stopped: %s', async (paymentsStopped, codes) => {
    log.endAfter(log.the('StepEnded', EXCHANGE));
    const { data } = log.repeat(log.all('RulebookPublished').at(-1));
    Object.assign(data, { version: 3, rulebook: { ...data.rulebook, paymentsStopped } });
    log.runsOn({ minutes: 40, afterDays: 2 });
    expect(await log.rechain().codes()).toEqual(codes);
  });
});

it.each([
  ['gives the same terms', { offerValidHours: 48 }, []],
  ['no longer lists the remedy', { remedies: {} }, ['wrong_rulebook']],
])('judges a quote by a later rulebook that %s', async (_how, change, codes) => {
  const committed = log.the('ReturnApproved', EXCHANGE);
  log.endAfter(committed);
  // The audit allows five minutes for a new version to reach every replica.
  const time = new Date(Date.parse(committed.time) - 600_000).toISOString();
  for (const each of log.all('RulebookPublished')) each.time = time;
  const { id, data, ...published } = log.all('RulebookPublished').at(-1);
  const later = { ...data, version: 3, rulebook: { ...data.rulebook, ...change } };
  log.insertAfter(log.the('QuoteIssued', EXCHANGE), {
    ...published,
    customerId: undefined,
    data: later,
  });
  const { findings } = await audit(log.rechain().logs);
  expect(findings.filter(({ where }) => where.stream === committed.stream).map(({ code }) => code)).toEqual(
    codes,
  );
});

describe('a planted corruption', () => {
  it.each(REMEDIES.map(([code, what, plant, times = 1]) => ({ code, what, plant, times })))(
    '$code: $what',
    async ({ code, plant, times }) => {
      plant(log);
      expect(await log.rechain().codes()).toEqual(Array(times).fill(code).flat());
    },
  );
});
