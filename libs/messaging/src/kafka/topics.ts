import {
  DAY,
  HEARS,
  HOUR,
  INBOUND,
  LOG_OWNERS,
  OUTBOUND,
  REQUESTS,
  SERVICES,
  type Channel,
  type LogOwner,
} from '@redress/contracts';

/** `shop` is every system outside Redress. */
export type Party = LogOwner | 'shop';

export interface KafkaTopic {
  name: string;
  /** One for each topic, so that a message's topic proves who wrote it. */
  writer: Party;
  readers: readonly Party[];
  retentionMs: number;
}

/** Longer than an outage may last. */
const EVENT_RETENTION = 14 * DAY;
const DEAD_LETTER_RETENTION = 90 * DAY;
const REQUEST_RETENTION = HOUR;

export const callersOf = (to: LogOwner): LogOwner[] => [
  ...new Set(REQUESTS.filter((request) => request.to === to).flatMap(({ from }) => from)),
];

export const calledBy = (from: LogOwner): LogOwner[] =>
  LOG_OWNERS.filter((to) => callersOf(to).includes(from));

/** The names of the topics and consumer groups in one namespace. */
export class Topics {
  constructor(readonly namespace: string) {}

  channel({ topic }: Channel): string {
    return `${this.namespace}.${topic}.v1`;
  }

  events(service: LogOwner): string {
    return `${this.namespace}.${service}.events.v1`;
  }

  requests(from: LogOwner, to: LogOwner): string {
    return `${this.namespace}.${from}.asks.${to}.v1`;
  }

  replies(from: LogOwner, to: LogOwner): string {
    return `${this.requests(from, to)}.reply`;
  }

  deadLetters(service: LogOwner): string {
    return `${this.namespace}.${service}.dead-letters.v1`;
  }

  retries(service: LogOwner): string {
    return `${this.namespace}.${service}.retries.v1`;
  }

  group(service: LogOwner, purpose = ''): string {
    return `${this.namespace}.${service}.${purpose}`;
  }

  all(): KafkaTopic[] {
    const topic = (
      name: string,
      writer: Party,
      readers: Party[],
      retentionMs = EVENT_RETENTION,
    ): KafkaTopic => ({
      name,
      writer,
      readers,
      retentionMs,
    });
    const topics = [
      ...INBOUND.map((channel) => topic(this.channel(channel), 'shop', [channel.service])),
      ...OUTBOUND.map((channel) => topic(this.channel(channel), channel.service, ['shop', 'connectors'])),
      ...SERVICES.map((service) =>
        topic(
          this.events(service),
          service,
          // The writer reads the end of it, to notice that its log has gone back.
          LOG_OWNERS.filter((other) => other === service || HEARS[other].includes(service)),
        ),
      ),
      ...LOG_OWNERS.flatMap((service) => [
        topic(this.deadLetters(service), service, [service], DEAD_LETTER_RETENTION),
        topic(this.retries(service), service, [service], DEAD_LETTER_RETENTION),
        ...callersOf(service).flatMap((caller) => [
          topic(this.requests(caller, service), caller, [service], REQUEST_RETENTION),
          topic(this.replies(caller, service), service, [caller], REQUEST_RETENTION),
        ]),
      ]),
    ];
    return [...new Map(topics.map((each) => [each.name, each])).values()];
  }
}
