import { promisify } from 'node:util';
import { ServerFeaturesService } from '@eventstore/db-client/generated/serverfeatures_grpc_pb';
import { SupportedMethod, SupportedMethods } from '@eventstore/db-client/generated/serverfeatures_pb';
import { Empty, StreamIdentifier, UUID } from '@eventstore/db-client/generated/shared_pb';
import { StreamsService } from '@eventstore/db-client/generated/streams_grpc_pb';
import {
  AppendResp,
  ReadResp,
  type AppendReq,
  type ReadReq,
} from '@eventstore/db-client/generated/streams_pb';
import {
  Metadata,
  Server,
  ServerCredentials,
  status,
  type ServerReadableStream,
  type ServerWritableStream,
  type sendUnaryData,
} from '@grpc/grpc-js';

type Read = ServerWritableStream<ReadReq, ReadResp>;
type Append = ServerReadableStream<AppendReq, AppendResp>;

interface Stored {
  id: string;
  stream: string;
  revision: number;
  position: bigint;
  type: string;
  data: string;
  metadata: string;
}

/** Past what a number holds exactly, as a real log's positions may be. */
const FIRST_POSITION = 2n ** 53n + 1n;

const textOf = (bytes?: Uint8Array) => Buffer.from(bytes ?? []).toString();
const identifierOf = (stream: string) => new StreamIdentifier().setStreamName(Buffer.from(stream));

function failure(code: status, trailers: Record<string, string>) {
  const metadata = new Metadata();
  for (const [name, value] of Object.entries(trailers)) metadata.set(name, value);
  return { code, details: trailers.exception, metadata };
}

function responseOf({ id, stream, revision, position, type, data, metadata }: Stored) {
  const record = new ReadResp.ReadEvent.RecordedEvent()
    .setId(new UUID().setString(id))
    .setStreamIdentifier(identifierOf(stream))
    .setStreamRevision(String(revision))
    .setCommitPosition(String(position))
    .setPreparePosition(String(position))
    .setData(Buffer.from(data))
    .setCustomMetadata(Buffer.from(metadata));
  record.getMetadataMap().set('type', type).set('content-type', 'application/json');
  return new ReadResp().setEvent(
    new ReadResp.ReadEvent().setEvent(record).setCommitPosition(String(position)),
  );
}

/** A stand-in for one EventStoreDB node, on the gRPC definitions that the real client ships. Tests only. */
export class EventStoreDbStandIn {
  readonly log: Stored[] = [];
  readonly subscriptions = new Set<Read>();
  /** The first revision that still shows, of each soft-deleted stream. */
  readonly softDeleted = new Map<string, number>();
  readonly tombstoned = new Set<string>();
  maxAppendBytes = 1024 * 1024;
  readsStartAfterPosition = false;
  /** Set on a follower: the leader's port. */
  leaderPort?: number;
  /** Appends are stored but not answered; reads send one event and then go silent or break. */
  fault?: 'silence' | 'break';
  openReads = 0;
  port = 0;
  private server?: Server;

  get url() {
    return `esdb://127.0.0.1:${this.port}?tls=false`;
  }

  /** After `stop`, it comes back on the same port with the same log. */
  async start() {
    const server = (this.server = new Server());
    const batchAppend = new SupportedMethod()
      .setServiceName('event_store.client.streams.streams')
      .setMethodName('batchappend');
    server.addService(ServerFeaturesService, {
      getSupportedMethods: (_call: unknown, answer: sendUnaryData<SupportedMethods>) =>
        answer(null, new SupportedMethods().setMethodsList([batchAppend])),
    });
    server.addService(StreamsService, {
      read: (call: Read) => this.read(call),
      append: (call: Append, answer: sendUnaryData<AppendResp>) => {
        const requests: AppendReq[] = [];
        call.on('data', (request) => requests.push(request));
        call.on('end', () => call.cancelled || this.append(call, requests, answer));
      },
      // Offered, as by a real server, and at its worst: the client would wait on it for ever.
      batchAppend: () => undefined,
    });
    const bind = promisify(server.bindAsync.bind(server));
    this.port = await bind(`127.0.0.1:${this.port}`, ServerCredentials.createInsecure());
    return this;
  }

  stop() {
    this.server?.forceShutdown();
    this.subscriptions.clear();
  }

  write(stream: string, more: Partial<Stored> = {}) {
    const position = FIRST_POSITION + BigInt(this.log.length) * 100n;
    const blank = { id: crypto.randomUUID(), type: '$system', data: '{}', metadata: '' };
    const stored = { ...blank, stream, revision: this.eventsOf(stream).length, position, ...more };
    this.log.push(stored);
    for (const call of this.subscriptions) {
      const prefixes = call.request.getOptions()?.getFilter()?.getStreamIdentifier()?.getPrefixList() ?? [''];
      if (prefixes.some((prefix) => stream.startsWith(prefix))) call.write(responseOf(stored));
    }
  }

  private eventsOf(stream: string) {
    return this.log.filter((stored) => stored.stream === stream);
  }

  private refusalOf(call: Read | Append, stream = '') {
    if (this.leaderPort && call.metadata.get('requires-leader')[0] === 'true') {
      return failure(status.NOT_FOUND, {
        exception: 'not-leader',
        'leader-endpoint-host': '127.0.0.1',
        'leader-endpoint-port': String(this.leaderPort),
      });
    }
    if (!this.tombstoned.has(stream)) return undefined;
    return failure(status.FAILED_PRECONDITION, { exception: 'stream-deleted', 'stream-name': stream });
  }

  private append(call: Append, [header, ...rest]: AppendReq[], answer: sendUnaryData<AppendResp>) {
    const options = header?.getOptions();
    if (!options) return answer({ code: status.INVALID_ARGUMENT });
    const stream = textOf(options.getStreamIdentifier()?.getStreamName_asU8());
    const refusal = this.refusalOf(call, stream);
    if (refusal) return answer(refusal);
    const proposed = rest
      .flatMap((request) => request.getProposedMessage() ?? [])
      .map((message) => ({
        id: message.getId()?.getString() ?? '',
        type: message.getMetadataMap().get('type') ?? '',
        data: textOf(message.getData_asU8()),
        metadata: textOf(message.getCustomMetadata_asU8()),
      }));
    if (
      Buffer.byteLength(proposed.map(({ data, metadata }) => data + metadata).join('')) > this.maxAppendBytes
    ) {
      const limit = { 'maximum-append-size': String(this.maxAppendBytes) };
      return answer(
        failure(status.INVALID_ARGUMENT, { exception: 'maximum-append-size-exceeded', ...limit }),
      );
    }
    const stored = this.eventsOf(stream);
    let next = stored.length;
    if (options.hasNoStream()) next = this.softDeleted.get(stream) ?? 0;
    if (options.hasRevision()) next = Number(options.getRevision()) + 1;
    // Only ids are compared: a repeat succeeds, and writes nothing.
    const isRepeat = proposed.every(({ id }, at) => stored[next + at]?.id === id);
    if (!isRepeat && next !== stored.length) {
      const wrong = new AppendResp.WrongExpectedVersion();
      if (stored.length > 0) wrong.setCurrentRevision(String(stored.length - 1));
      else wrong.setCurrentNoStream(new Empty());
      return answer(null, new AppendResp().setWrongExpectedVersion(wrong));
    }
    if (!isRepeat) for (const each of proposed) this.write(stream, each);
    if (this.fault === 'silence') return;
    if (this.fault === 'break') return answer({ code: status.UNAVAILABLE, details: 'broken' });
    const success = new AppendResp.Success().setCurrentRevision(String(next + proposed.length - 1));
    answer(null, new AppendResp().setSuccess(success));
  }

  private read(call: Read) {
    const options = call.request.getOptions();
    if (!options) return void call.emit('error', { code: status.INVALID_ARGUMENT });
    const name = options.getStream()?.getStreamIdentifier()?.getStreamName_asU8();
    const stream = name && textOf(name);
    const refusal = this.refusalOf(call, stream);
    if (refusal) return void call.emit('error', refusal);
    if (options.hasSubscription()) {
      this.subscriptions.add(call.on('cancelled', () => this.subscriptions.delete(call)));
      return void call.write(new ReadResp().setConfirmation(new ReadResp.SubscriptionConfirmation()));
    }
    if (stream === undefined) {
      const from = BigInt(options.getAll()?.getPosition()?.getCommitPosition() ?? 0);
      const first = this.readsStartAfterPosition ? from + 1n : from;
      return this.send(
        call,
        this.log.filter(({ position }) => position >= first),
      );
    }
    const visible = this.eventsOf(stream).slice(this.softDeleted.get(stream));
    const from = Number(options.getStream()?.getRevision());
    if (visible.length > 0)
      return this.send(
        call,
        visible.filter(({ revision }) => revision >= from),
      );
    const notFound = new ReadResp.StreamNotFound().setStreamIdentifier(identifierOf(stream));
    call.write(new ReadResp().setStreamNotFound(notFound));
    call.end();
  }

  private send(call: Read, events: Stored[]) {
    const count = this.fault ? 1 : Number(call.request.getOptions()?.getCount());
    for (const stored of events.slice(0, count)) call.write(responseOf(stored));
    if (this.fault === 'break')
      return void call.emit('error', { code: status.UNAVAILABLE, details: 'broken' });
    if (!this.fault) return void call.end();
    this.openReads += 1;
    call.once('cancelled', () => (this.openReads -= 1));
  }
}
