import { decompress as unzstd } from 'fzstd';
import { CompressionCodecs, CompressionTypes, Kafka, logLevel, type KafkaConfig } from 'kafkajs';
import snappyCodec from 'kafkajs-snappy';
import RequestQueue from 'kafkajs/src/network/requestQueue/index.js';
import { decompressFrame as unlz4 } from 'lz4-napi';
import type { Logger } from 'pino';

export type KafkaAddress = Pick<KafkaConfig, 'ssl' | 'sasl'> & { brokers: string[] };

// kafkajs reads only gzip, and one batch in another codec would stop a consumer for good. Redress itself writes none.
CompressionCodecs[CompressionTypes.Snappy] = snappyCodec;
CompressionCodecs[CompressionTypes.LZ4] = () => ({ decompress: unlz4 });
CompressionCodecs[CompressionTypes.ZSTD] = () => ({
  decompress: (batch: Buffer) => Buffer.from(unzstd(batch)),
});

// kafkajs 2.2.4 sets a timer every millisecond on each connection, even with nothing waiting to be sent.
const { scheduleCheckPendingRequests } = RequestQueue.prototype;
RequestQueue.prototype.scheduleCheckPendingRequests = function () {
  if (this.pending.length > 0) scheduleCheckPendingRequests.call(this);
};

export function createKafka(address: KafkaAddress, clientId: string, logger: Logger): Kafka {
  return new Kafka({
    ...address,
    clientId,
    connectionTimeout: 5000,
    // Few and quick: whatever gives up is tried again by the relay, a worker or the consumer's own loop.
    retry: { retries: 4, initialRetryTime: 100, maxRetryTime: 2000 },
    // It logs every retry and rebalance as an error. What matters is thrown, and logged where it is caught.
    logLevel: logLevel.WARN,
    logCreator:
      () =>
      ({ namespace, log }) =>
        logger.debug({ kafka: namespace }, log.message),
  });
}
