import {
  CATALOGS,
  INBOUND,
  OUTBOUND,
  REQUESTS,
  SERVICES,
  hasV2,
  releasedSchemaOf,
  schemaOf,
  v2Of,
  type DtoClass,
  type JsonSchema,
  type PublishedCatalog,
} from '@redress/contracts';
import { CloudEvent, ForeignEvent, Topics, type KafkaTopic } from '@redress/messaging';

interface MessageDoc {
  name: string;
  summary?: string;
  contentType: string;
  payload: JsonSchema;
}

const topics = new Topics('redress');

function cloudEvent(attributes: DtoClass, name: string, data: JsonSchema, summary?: string): MessageDoc {
  const own = { required: ['type', 'data'], properties: { type: { const: name }, data } };
  const payload = { allOf: [{ $ref: `#/components/schemas/${attributes.name}` }, own] };
  return { name, summary, contentType: 'application/cloudevents+json', payload };
}

const typesOf = (type: string, dto: DtoClass): MessageDoc[] => [
  cloudEvent(CloudEvent, type, releasedSchemaOf(dto)),
  ...(hasV2(dto)
    ? [
        cloudEvent(
          CloudEvent,
          v2Of(type),
          schemaOf(dto),
          `${type}, where its data needs more than that type has.`,
        ),
      ]
    : []),
];

const plain = (name: string, dto: DtoClass): MessageDoc => ({
  name,
  contentType: 'application/json',
  payload: schemaOf(dto),
});

function messagesByTopic(): [topic: string, message: MessageDoc][] {
  const catalogs: PublishedCatalog[] = SERVICES.map((service) => CATALOGS[service]);
  const on = (topic: string, message: MessageDoc): [string, MessageDoc] => [topic, message];
  return [
    ...INBOUND.map((each) =>
      on(topics.channel(each), cloudEvent(ForeignEvent, each.type, schemaOf(each.dto), each.summary)),
    ),
    ...OUTBOUND.map((each) =>
      on(topics.channel(each), cloudEvent(CloudEvent, each.type, schemaOf(each.dto), each.summary)),
    ),
    ...catalogs.flatMap(({ service, published }) =>
      Object.entries(published)
        .flatMap(([type, dto]) => typesOf(type, dto))
        .map((message) => on(topics.events(service), message)),
    ),
    ...REQUESTS.flatMap(({ name, from, to, query, answer }) =>
      from.flatMap((caller) => [
        on(topics.requests(caller, to), plain(name, query)),
        on(topics.replies(caller, to), plain(name, answer)),
      ]),
    ),
  ];
}

function describe({ writer, readers }: KafkaTopic): string {
  if (writer === 'shop') return 'Inbound. CloudEvents in structured or binary mode; key them by customer id.';
  if (readers.includes('shop'))
    return `Outbound, from ${writer}. CloudEvents in structured mode, keyed by customer id.`;
  return `Internal: from ${writer} to ${readers.join(', ')}.`;
}

/** AsyncAPI 3, with Redress as the application. */
export function asyncApiDocument(): object {
  const messages = messagesByTopic();
  const described = topics.all().filter(({ name }) => messages.some(([topic]) => topic === name));
  const channelOf = (topic: KafkaTopic): object => ({
    address: topic.name,
    description: describe(topic),
    messages: Object.fromEntries(
      messages.filter(([name]) => name === topic.name).map(([, message]) => [message.name, message]),
    ),
  });
  const operationOf = ({ name, writer }: KafkaTopic): object => ({
    action: writer === 'shop' ? 'receive' : 'send',
    channel: { $ref: `#/channels/${name}` },
  });
  return {
    asyncapi: '3.0.0',
    info: {
      title: 'Redress',
      version: '1',
      description:
        'Within a topic version, messages only gain optional fields and new types. Ignore what you do not know.',
    },
    channels: Object.fromEntries(described.map((topic) => [topic.name, channelOf(topic)])),
    operations: Object.fromEntries(described.map((topic) => [topic.name, operationOf(topic)])),
    components: { schemas: { ForeignEvent: schemaOf(ForeignEvent), CloudEvent: schemaOf(CloudEvent) } },
  };
}
