import { audit } from '@redress/audit';
import { SERVICES, baseTypeOf } from '@redress/contracts';
import { services } from '@redress/embedded';
import { contentOf, hashOf } from '@redress/event-store';
import { Settings, embedded, openFolder, secretKey, signToken, startHost } from '@redress/platform';
import { Stage, stock, storiesToPlay } from '@redress/sample-shop';
import { ApiClient } from '@redress/sdk';

const STORIES = [
  'dead-earbud',
  'failed-replacement',
  'duplicate-charge',
  'late-again',
  'lost-parcel',
  'cancellation',
  'return',
  'gateway-rejects',
];

export const playStories = (folder) =>
  record(folder, async (as) => {
    const [shop, manager] = [await as('service', 'shop'), await as('manager', 'kim')];
    for (const story of STORIES.flatMap((name) => storiesToPlay(name))) {
      const { customer } = story;
      await stock(shop, customer);
      await story.play(new Stage({ shop, manager, customer: await as('customer', customer.id) }, customer));
    }
  });

/** Runs the real services on a data folder while `play` uses them, and answers with all their events. */
export async function record(folder, play) {
  const settings = new Settings({ REDRESS_GATEWAY: 'sandbox', REDRESS_LOG_LEVEL: 'error' });
  const hosting = { services, settings, infrastructure: embedded(openFolder(folder), settings) };
  const host = await startHost(hosting, { host: '127.0.0.1', port: 0 });
  const as = async (role, sub) =>
    new ApiClient(host.url, await signToken(settings, secretKey(settings, folder), { role, sub }, 1));
  const quiet = jest.spyOn(console, 'log').mockImplementation(() => undefined);
  try {
    await play(as);
  } finally {
    quiet.mockRestore();
    await host.stop();
  }
  const stored = openFolder(folder);
  const events = [];
  for (const service of SERVICES) {
    const page = await (await stored.storageOf(service)).events.readAll(undefined, 10_000);
    events.push(...page.events.map((event) => ({ service, event })));
  }
  stored.close();
  return JSON.stringify(events);
}

/** A copy of the five logs to tamper with. It stands in for a store, and can only be read. */
export class Copy {
  private rows;

  constructor(json) {
    this.rows = JSON.parse(json);
  }

  /** A customer's events of one type, or everyone's. */
  all(type, customer = '') {
    const found = this.rows
      .map(({ event }) => event)
      .filter((event) => baseTypeOf(event.type) === type && (event.customerId ?? '').includes(customer));
    if (found.length === 0) throw new Error(`The log has no ${type} of ${customer}`);
    return found;
  }

  eventsOf(customer) {
    return this.rows.map(({ event }) => event).filter(({ customerId }) => customerId?.includes(customer));
  }

  the(type, customer?) {
    return this.all(type, customer)[0];
  }

  get rulebook() {
    return this.the('RulebookPublished').data.rulebook;
  }

  factsOf(customer) {
    return this.the('QuoteIssued', customer).data.facts;
  }

  drop(...events) {
    this.rows = this.rows.filter(({ event }) => !events.includes(event));
  }

  /** Adds a changed copy of an event at the end of its log. */
  repeat(original, change = {}) {
    const { service } = this.rows.find(({ event }) => event === original);
    const event = { ...JSON.parse(JSON.stringify(original)), id: `copy${this.rows.length}`, ...change };
    this.rows.push({ service, event });
    return event;
  }

  insertAfter(original, change) {
    this.repeat(original, change);
    const row = this.rows.pop();
    this.rows.splice(this.rows.findIndex(({ event }) => event === original) + 1, 0, row);
  }

  /** As if the product had been killed just after this event. Only the customer's own events are affected. */
  endAfter(last) {
    const index = this.rows.findIndex(({ event }) => event === last);
    const isLater = ({ service, event }, at) =>
      service === this.rows[index].service ? at > index : event.time > last.time;
    const caused = new Set([last.id]);
    const later = this.rows.filter((row, at) => row.event.customerId === last.customerId && isLater(row, at));
    for (const { event } of later) caused.add(event.id);
    for (let size = 0; size !== caused.size;) {
      size = caused.size;
      for (const { event } of this.rows) if (caused.has(event.causationId)) caused.add(event.id);
    }
    this.rows = this.rows.filter(({ event }) => event === last || !caused.has(event.id));
  }

  /** The shop goes on recording something each minute, from some days on. */
  runsOn({ minutes, afterDays = 0 }) {
    const profile = this.the('ProfileRecorded');
    const start = Date.now() + afterDays * 86_400_000;
    for (let minute = 1; minute <= minutes; minute += 1)
      this.repeat(profile, { time: new Date(start + minute * 60_000).toISOString() });
  }

  /** What someone with write access would do to cover their tracks. */
  rechain() {
    const heads = new Map();
    for (const row of this.rows) {
      const { hash, ...event } = row.event;
      const head = heads.get(row.service + event.stream) ?? { revision: -1, hash: '' };
      event.revision = head.revision + 1;
      heads.set(
        row.service + event.stream,
        Object.assign(row.event, event, { hash: hashOf(contentOf(event), head.hash) }),
      );
    }
    return this;
  }

  get logs() {
    const storeOf = (name) => {
      const events = () => this.rows.filter(({ service }) => service === name).map(({ event }) => event);
      return {
        readAll: async (after = '0') => ({
          events: events().slice(Number(after)),
          position: String(events().length),
          atEnd: true,
        }),
        readStream: async (stream, from) =>
          events().filter((event) => event.stream === stream && event.revision >= from),
      };
    };
    return new Map(SERVICES.map((service) => [service, storeOf(service)]));
  }

  async codes(options?) {
    return (await audit(this.logs, options)).findings.map(({ code }) => code);
  }
}
