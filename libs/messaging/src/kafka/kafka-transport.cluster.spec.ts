import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Controller } from '@nestjs/common';
import { CATALOGS, GET_RULEBOOK, HOUR, LIST_ORDERS, SECOND, TICKET_OPENED } from '@redress/contracts';
import { DataFolder, Runtime, systemClock } from '@redress/event-store';
import { until } from '@redress/testing';
import { OnEvent, OnRequest, Relay } from '..';
import { logger, membersOf, startReplica, topics } from './broker.suite';

const [declined, answer] = [jest.fn(), jest.fn()];

@Controller()
class Agent {
  @OnEvent('customer', 'OfferDeclined') declined({ data }) {
    return declined(data.quoteId);
  }
}

@Controller()
class Orders {
  @OnRequest(LIST_ORDERS) list(query) {
    return answer(query);
  }
}

const path = mkdtempSync(join(tmpdir(), 'redress-'));
const folder = new DataFolder(path);
let agents, orders, runtime, relay, unanswered;

const ask = (customerId, replica = 0) =>
  agents[replica].transport.request('agent', LIST_ORDERS, { customerId });
const decline = (quoteId) =>
  runtime.log.append(
    `case-${quoteId}`,
    { revision: -1, hash: '' },
    [{ type: 'OfferDeclined', data: { caseId: 'k', quoteId } }],
    { time: systemClock.now(), actor: 'a', customerId: 'c' },
  );

beforeAll(async () => {
  let customer;
  [customer, orders, ...agents] = await Promise.all([
    startReplica('customer'),
    startReplica('orders', Orders),
    startReplica('agent', Agent),
    startReplica('agent', Agent),
  ]);
  runtime = new Runtime(
    { ...CATALOGS.customer, privateEvents: {} },
    await folder.storageOf('customer'),
    systemClock,
    logger,
  );
  relay = new Relay(runtime, customer.transport);
  relay.start();
  // Asked now, so that its time runs out while the other tests run.
  unanswered = agents[0].transport
    .request('agent', GET_RULEBOOK, { customerId: 'c' })
    .catch((error) => error);
});
beforeEach(() => {
  declined.mockReset();
  answer.mockReset().mockImplementation((query) => query);
});
afterAll(async () => {
  await relay.stop();
  folder.close();
  rmSync(path, { recursive: true });
});

describe('events', () => {
  it('keeps its partition while a handler outlasts the session timeout', async () => {
    const group = topics.group('agent', 'events');
    const members = await membersOf(group, 2);
    declined.mockImplementationOnce(() => sleep(12 * SECOND));
    await decline('slow');
    await decline('next');
    await until('the next event', () => declined.mock.calls.length > 1);
    expect(declined.mock.calls).toEqual([['slow'], ['next']]);
    expect(await membersOf(group, 2)).toEqual(members);
  });

  it('parks a message that the broker would refuse, and publishes those behind it', async () => {
    relay.announce(Object.keys(relay.runtime.log.catalog.published), ({ data }) => ({
      channel: TICKET_OPENED,
      data: { cause: 'x'.repeat(data.quoteId === 'huge' ? 1_100_000 : 400_000) },
    }));
    for (const quoteId of ['huge', 'a', 'b', 'c']) await decline(quoteId);
    await until('the last event', () => declined.mock.lastCall?.[0] === 'c');
    await until('the relay', async () => (await relay.lagMs()) === 0);
    expect(await runtime.storage.tables.selectFrom('parked_events').selectAll().execute()).toMatchObject([
      { stream: 'case-huge', cause: 'The event is larger than 950000 bytes' },
    ]);
  });
});

describe('requests', () => {
  it('answers the replica that asked', async () => {
    const ids = ['a', 'b', 'c', 'd'];
    const answers = await Promise.all(ids.map((id, n) => ask(id, n % 2)));
    expect(answers).toEqual(ids.map((customerId) => ({ customerId })));
  });

  it('asks again after an outage', async () => {
    answer.mockRejectedValueOnce(new Error('down'));
    expect(await ask('a')).toEqual({ customerId: 'a' });
  });

  it('says why a request can never be answered', async () => {
    await expect(ask('')).rejects.toThrow('orders cannot answer ListOrders: customerId must be');
    answer.mockReturnValue({ orders: 'x'.repeat(1_000_000) });
    await expect(ask('a')).rejects.toThrow('the answer is too large');
  });

  it('is answered when the only responder leaves and another joins', async () => {
    await orders.stop();
    const asked = ask('a');
    orders = await startReplica('orders', Orders);
    expect(await asked).toEqual({ customerId: 'a' });
  });

  it('loses none while replicas join and leave', async () => {
    let settled = false;
    const changes = startReplica('orders', Orders)
      .then(() => Promise.all([orders.stop(), agents[1].stop()]))
      .finally(() => (settled = true));
    for (let n = 0, more = true; more; n += 1) {
      more = !settled;
      expect(await ask(`c${n}`)).toEqual({ customerId: `c${n}` });
    }
    await changes;
  });

  it('times out when nobody answers', async () => {
    expect((await unanswered).message).toBe('policy did not answer GetRulebook in time');
  });
});

describe('a clock that is set back an hour', () => {
  const machineNow = Date.now.bind(Date);
  afterEach(() => jest.restoreAllMocks());

  it("on the caller's machine alone loses no request", async () => {
    const { sender } = agents[0].transport.link;
    const send = sender.send.bind(sender);
    const timestamp = String(machineNow() - HOUR);
    jest
      .spyOn(sender, 'send')
      .mockImplementation((all) =>
        send(all.map((each) => ({ ...each, record: { ...each.record, timestamp } }))),
      );
    expect(await ask('a')).toEqual({ customerId: 'a' });
  });

  it('makes consumers join again, so that their heartbeats go on', async () => {
    const group = topics.group('orders', 'requests');
    const [before] = await membersOf(group, 1);
    jest.spyOn(Date, 'now').mockImplementation(() => machineNow() - HOUR);
    await until('a new member', async () => (await membersOf(group, 1))[0] !== before);
    expect(await ask('a')).toEqual({ customerId: 'a' });
  });
});
