import { randomInt } from 'node:crypto';
import { createServer } from 'node:net';

export const LOOPBACK = '127.0.0.1';

const RANGES = 7;
const RANGE_SIZE = 3000;
/** A port lies free until its server has started, so each Jest worker has a range of its own. Browsers refuse 10080. */
const FIRST_PORT = 11_000 + (Number(process.env.JEST_WORKER_ID ?? 0) % RANGES) * RANGE_SIZE;

const handedOut = new Set<number>();

/** Below the ephemeral range, so that no outgoing connection takes a server's port while it restarts. */
export async function freePort(): Promise<number> {
  for (let attempt = 0; attempt < 100; attempt++) {
    const port = FIRST_PORT + randomInt(RANGE_SIZE);
    if (handedOut.has(port)) continue;
    handedOut.add(port);
    if (await canListen(port)) return port;
  }
  throw new Error(`Found no free port on ${LOOPBACK}.`);
}

function canListen(port: number): Promise<boolean> {
  return new Promise((resolve) => {
    const server = createServer().once('error', () => resolve(false));
    server.listen(port, LOOPBACK, () => server.close(() => resolve(true)));
  });
}
