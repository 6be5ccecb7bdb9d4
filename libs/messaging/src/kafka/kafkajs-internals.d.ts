declare module 'kafkajs/src/network/requestQueue/index.js' {
  export default class RequestQueue {
    pending: unknown[];
    scheduleCheckPendingRequests: (this: RequestQueue) => void;
  }
}

declare module 'kafkajs-snappy' {
  export default function snappyCodec(): { decompress(batch: Buffer): Promise<Buffer> };
}
