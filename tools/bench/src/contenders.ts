import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type { Database } from 'better-sqlite3';
import type { Contender, Scratch } from './contender';
import { bareAppends } from './floor';
import { durableSqlite } from './stores';

const PEERS = join(__dirname, '../../tools/bench/peers');

interface Peer {
  open(scratch: Scratch & { sqlite?: Database }): Promise<Contender>;
}

const loadPeer: (file: string) => Peer = createRequire(join(PEERS, 'package.json'));

interface Entrant {
  isPeer?: boolean;
  open(scratch: Scratch): Promise<Contender>;
}

/** Each contender loads its own code only when it is opened, so that none carries another's memory. */
export const CONTENDERS = new Map<string, Entrant>([
  ['Redress', { open: async (scratch) => (await import('./in-process.js')).inProcess(scratch) }],
  ['Redress through HTTP', { open: async (scratch) => (await import('./over-http.js')).overHttp(scratch) }],
  ['DBOS on PostgreSQL', { isPeer: true, open: (scratch) => loadPeer('./dbos.mjs').open(scratch) }],
  ['LangGraph on PostgreSQL', { isPeer: true, open: (scratch) => loadPeer('./langgraph.mjs').open(scratch) }],
  [
    'LangGraph on SQLite',
    {
      isPeer: true,
      open: (scratch) =>
        loadPeer('./langgraph.mjs').open({ ...scratch, sqlite: durableSqlite(scratch.folder) }),
    },
  ],
  ['bare appends', { open: bareAppends }],
]);

/** The peers are installed with no install scripts, since they are handed Redress's own SQLite driver. */
export function installPeers(): void {
  if (existsSync(join(PEERS, 'node_modules'))) return;
  execSync('npm ci --ignore-scripts', { cwd: PEERS, stdio: ['ignore', process.stderr, process.stderr] });
}
