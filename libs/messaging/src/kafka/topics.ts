import {
  DAY,
  HEARS,
  HOUR,
  INBOUND,
  OUTBOUND,
  REQUESTS,
  SERVICES,
  type Channel,
  type ServiceName,
} from '@redress/contracts';

/** `shop` is every system outside Redress. */
export type Party = ServiceName | 'shop';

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

export const callersOf = (to: ServiceName): ServiceName[] => [
  ...new Set(REQUESTS.filter((request) => request.to === to).flatMap(({ from }) => from)),
];

export const calledBy = (from: ServiceName): ServiceName[] =>
  SERVICES.filter((to) => callersOf(to).includes(from));

/** The names of the topics and consumer groups in one namespace. */
export class Topics {
  constructor(readonly namespace: string) {}

  channel({ topic }: Channel): string {
    return `${this.namespace}.${topic}.v1`;
  }

  events(service: ServiceName): string {
    return `${this.namespace}.${service}.events.v1`;
  }

  requests(from: ServiceName, to: ServiceName): string {
    return `${this.namespace}.${from}.asks.${to}.v1`;
  }

  replies(from: ServiceName, to: ServiceName): string {
    return `${this.requests(from, to)}.reply`;
  }

  deadLetters(service: ServiceName): string {
    return `${this.namespace}.${service}.dead-letters.v1`;
  }

  retries(service: ServiceName): string {
    return `${this.namespace}.${service}.retries.v1`;
  }

  group(service: ServiceName, purpose = ''): string {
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
      ...OUTBOUND.map((channel) => topic(this.channel(channel), channel.service, ['shop'])),
      ...SERVICES.flatMap((service) => [
        topic(
          this.events(service),
          service,
          // The writer reads the end of it, to notice that its log has gone back.
          SERVICES.filter((other) => other === service || HEARS[other].includes(service)),
        ),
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
