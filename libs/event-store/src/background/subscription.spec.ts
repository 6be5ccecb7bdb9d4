import { pino } from 'pino';
import { useNotes } from '../notes.suite';
import { EMPTY } from '../stores/event-store';
import { event } from '../stores/event-store.suite';
import { EventStoreDbStore } from '../stores/eventstoredb/eventstoredb-store';
import { EventStoreDbStandIn } from '../stores/eventstoredb/stand-in.suite';
import { Subscription } from './subscription';

const world = useNotes();
let server, events;

beforeEach(async () => {
  server = await new EventStoreDbStandIn().start();
  events = new EventStoreDbStore(server.url, 'orders', pino({ level: 'silent' }));
});
afterEach(async () => {
  await events.close();
  server.stop();
});

it.each([0, 20, 1500])(
  'finds its oldest waiting event behind %i records of other services',
  async (count) => {
    const storage = { ...(await world.open()).runtime.storage, events };
    const handle = (_events, advance) => advance(storage.tables);
    const subscription = new Subscription('relay', storage, handle, { wentBack: jest.fn() });
    const record = (stream, time) => events.append(stream, EMPTY, [event(stream, 0, { time })]);
    await record('handled', '2026-01-01T00:00:00.000Z');
    await subscription.catchUp();

    for (let n = 0; n < count; n += 1) server.write(`policy:remedies-${n}`);
    expect(await subscription.waitingSince()).toBeUndefined();

    await record('oldest', '2026-01-02T00:00:00.000Z');
    await record('newest', '2026-01-03T00:00:00.000Z');
    expect(await subscription.waitingSince()).toBe('2026-01-02T00:00:00.000Z');
  },
);
