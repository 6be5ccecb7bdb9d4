import { join } from 'node:path';
import { sum } from '@redress/contracts';
import { Streams, isChained } from '@redress/event-store';
import {
  backtest,
  entriesOfCase,
  envelopesIn,
  eventsIn,
  historyOf,
  refundsCsv,
  storyOf,
  withLogs,
} from '@redress/history';
import { chargeStream } from '@redress/payments';
import Sqlite from 'better-sqlite3';
import { usePlayedShop } from './played-shop.suite';

const shop = usePlayedShop();

const story = async (subject, id, options = {}, data = shop.data) =>
  (await withLogs({ data }, (logs) => storyOf(logs, subject, id, options))).join('\n');

const exported = async (subject, id, options = {}) =>
  (await story(subject, id, { jsonl: true, ...options })).split('\n').map((line) => JSON.parse(line));

const firstOf = async (type, customerId) =>
  (await exported('customer', customerId)).find(({ event }) => event.type === type).event;

const csv = (period = {}, data = shop.data) =>
  withLogs({ data }, async (logs) => {
    const rows = [];
    for await (const row of refundsCsv(logs, period)) rows.push(row);
    return rows;
  });

function sql(data, file, statement) {
  const db = new Sqlite(join(data, `${file}.sqlite`));
  const prepared = db.prepare(statement);
  const result = prepared.reader ? prepared.all() : prepared.run();
  db.close();
  return result;
}

describe('a timeline', () => {
  it("is the same from a case's own streams as from all the logs", () =>
    withLogs({ data: shop.data }, async (logs) => {
      const named = (entries) => entries.map(({ envelope }) => `${envelope.type} ${envelope.id}`);
      let cases = 0;
      for await (const { type, caseId } of envelopesIn(logs.customer)) {
        if (type !== 'CaseOpened') continue;
        const { entries } = await historyOf(logs, 'case', caseId);
        expect(named(await entriesOfCase(logs, caseId)).sort()).toEqual(named(entries).sort());
        cases += 1;
      }
      expect(cases).toBeGreaterThan(15);
    }));

  it('follows an exchange to the shop, and speaks of no money', async () => {
    const text = await story('order', 'ORD-1055');
    expect(text).toMatch(
      /quoted an exchange of[^]*asked the shop to ship 1 × HOODIE-11-L[^]*confirmed the shipment/,
    );
    expect(text).not.toMatch(/\b0\.00 USD/);
  });

  it('says who decided what, under which rule and versions', async () => {
    const { caseId } = await firstOf('CaseOpened', 'cus_maya');
    expect(await story('case', caseId)).toMatch(
      /direction version 0[^]*\+\d+ ms +policy +QuoteIssued +Policy quoted 86\.40 USD on order ORD-1001 under rule DEFECTIVE of rulebook version 1[^]*Customer cus_maya consented[^]*gateway accepted[^]*: resolved\n {2}Order ORD-1001: REFUNDED/,
    );
  });

  it("leaves a customer's other orders out of an order's", async () => {
    const text = await story('order', 'ORD-1001');
    expect(text.match(/(Order|Charge)Recorded/g)).toEqual(['OrderRecorded', 'ChargeRecorded']);
    expect(text).toContain('ConsentGiven');
  });

  it('gives the state at a past moment', async () => {
    const { caseId, time } = await firstOf('OfferShown', 'cus_maya');
    expect(await story('case', caseId, { at: time })).toMatch(
      /awaiting customer\n {4}Offer \w+: 86\.40 USD on order ORD-1001, open\n {2}Order ORD-1001: DELIVERED\n {2}No refunds$/,
    );
    await expect(story('case', caseId, { at: '2001-01-01T00:00:00Z' })).rejects.toThrow('first event is at');
  });

  it("lets no customer's text command a terminal", async () => {
    for (const options of [{}, { jsonl: true, personal: true }]) {
      const text = await story('customer', shop.visitor.id, options);
      expect(text).toContain('HYPERLINK');
      expect(text.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202e]/u);
    }
  });

  it('exports events whose hashes hold, and personal data only on request', async () => {
    const lines = await exported('customer', shop.visitor.id);
    expect(JSON.stringify(lines)).not.toMatch(/HYPERLINK|@example\.com/);
    const inCase = lines.map(({ event }) => event).filter(({ stream }) => stream.startsWith('case-'));
    expect(inCase.map((event, i) => isChained(event, inCase[i - 1]?.hash ?? ''))).toEqual(
      inCase.map(() => true),
    );
  });

  it('shows erased text as erased, here and in the CSV', async () => {
    const data = shop.copy();
    sql(data, 'keys', `DELETE FROM customer_keys WHERE customer_id = '${shop.visitor.id}'`);
    expect(await story('customer', shop.visitor.id, {}, data)).toContain('wrote. [erased]');
    expect((await csv({}, data)).at(-1)).toMatch(/,"no","\[erased\]",/);
  });

  it.each(['case', 'order', 'customer'])('names an unknown %s', (subject) =>
    expect(story(subject, 'nope')).rejects.toThrow(`The logs hold no ${subject} nope.`),
  );
});

describe('the refunds CSV', () => {
  it('gives amounts, approvers and failures', async () => {
    const rows = await csv();
    expect(rows[1]).toMatch(/"ORD-1001","cus_maya","case_\w+","DEFECTIVE","86\.40",8640,"USD","succeeded"/);
    expect(rows.join('')).toMatch(/,1,"customer:[\w-]+","manager:kim","no"/);
    expect(rows.join('')).toContain('"failed"');
  });

  it("gives the tax, the shipping and the SKUs, and can leave out the customer's words", async () => {
    const [header, first] = await csv({ words: false });
    expect(header).toMatch(/,complaint,tax,shipping,skus\r\n$/);
    expect(first).toMatch(/"no",,"0\.00","7\.40","1 × EARBUDS-01"\r\n$/);
  });

  it('marks a refund that was made outside Redress', async () => {
    const data = shop.copy();
    const booked = { type: 'OutsideRefundBooked', data: { gatewayId: '=re_1', amount: 5 } };
    await withLogs({ data }, ({ payments }) =>
      new Streams(payments, chargeStream).proceed('pay_1003_declined', () => [booked]),
    );
    expect((await csv({}, data)).at(-1)).toMatch(/^"'=re_1",.*"0\.05",5,"USD",.*,"yes",,,,\r\n$/);
  });

  it('gives an imported refund no invented id or date', async () => {
    const data = shop.copy();
    const seen = { gatewayId: 're_seen', status: 'succeeded', createdAt: '2025-01-02T03:04:05.000Z' };
    await withLogs({ data }, ({ payments }) =>
      new Streams(payments, chargeStream).proceed('pay_1003_declined', () => [
        { type: 'OutsideRefundBooked', data: { gatewayId: 'unnamed_refund_1', amount: 5 } },
        { type: 'OutsideRefundBooked', data: { gatewayId: 're_seen', amount: 6 } },
        { type: 'OutsideRefundSeen', data: seen },
      ]),
    );
    expect((await csv({}, data)).slice(-2)).toEqual([
      expect.stringMatching(/^"unnamed_refund_1",,.*"succeeded",,/),
      expect.stringMatching(/^"re_seen","re_seen",.*"succeeded","2025-01-02T03:04:05/),
    ]);
  });

  it('keeps a formula as text, in one cell on one line', async () => {
    expect((await csv()).at(-1)).toMatch(
      /,"'=HYPERLINK\(""x""\),[^"\p{Cc}]*the lamp is broken \| yes",\P{Cc}*\r\n$/u,
    );
  });

  it('splits at a moment with no refund lost or repeated', async () => {
    const { time } = await firstOf('RefundRequested', shop.visitor.id);
    const [before, [, ...after]] = [await csv({ to: time }), await csv({ from: time })];
    expect(after).toHaveLength(1);
    expect([...before, ...after]).toEqual(await csv());
  });
});

describe('a backtest', () => {
  const versions = () =>
    withLogs({ data: shop.data }, async ({ policy }) =>
      (await eventsIn(policy, 'rulebook-shop')).map(({ data }) => data),
    );
  const under = (rulebook) => withLogs({ data: shop.data }, (logs) => backtest(logs, rulebook));

  it('flips no decision under the version that made it', async () => {
    const published = await versions();
    expect(published.length).toBeGreaterThan(1);
    for (const { version, rulebook } of published) {
      const { decisionsByVersion, findings } = await under(rulebook);
      expect(decisionsByVersion[version]).toBeGreaterThan(0);
      const itsOwn = findings.filter(({ rulebookVersion }) => rulebookVersion === version);
      expect(itsOwn.map(({ candidate }) => candidate)).toEqual(itsOwn.map(({ recorded }) => recorded));
    }
  });

  it("lays no flip to today's rulebook, and ties out with the ledger", async () => {
    const { findings, costs } = await under((await versions()).at(-1).rulebook);
    expect(findings).toMatchObject([{ changes: ['granted'], alreadyInForce: true }]);
    const amounts = (await csv()).map((row) => Number(/,(\d+),"USD","succeeded"/.exec(row)?.[1] ?? 0));
    const [exchanged, reshipped] = [5900, 4600];
    expect(costs.find(({ standing }) => standing === 'paid').recorded).toBe(
      sum([...amounts, exchanged, reshipped]),
    );
  });
});
