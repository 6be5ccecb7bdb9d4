import { randomBytes } from 'node:crypto';
import { existsSync, readdirSync } from 'node:fs';
import { chown, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { freePort, LOOPBACK } from './ports';
import { runProgram } from './program';
import { ServerProcess } from './server-process';

const DEBIAN_VERSIONS = '/usr/lib/postgresql';
const NOBODY = { uid: 65534, gid: 65534 };

/** A real PostgreSQL server on loopback, with its data in a temporary folder. */
export class LocalPostgres {
  private constructor(
    readonly url: string,
    private readonly server: ServerProcess,
    private readonly folder: string,
  ) {}

  static async start({ maxConnections = 200 }: { maxConnections?: number } = {}): Promise<LocalPostgres> {
    const programs = findPrograms();
    const port = await freePort();
    const password = randomBytes(12).toString('hex');
    const folder = await mkdtemp(join(tmpdir(), 'redress-postgres-'));
    // PostgreSQL refuses to run as root.
    const user = process.getuid?.() === 0 ? NOBODY : undefined;
    const context = { ...user, cwd: folder, env: { LC_ALL: 'C' } };
    const settings = [
      `listen_addresses=${LOOPBACK}`,
      `port=${port}`,
      'unix_socket_directories=',
      `max_connections=${maxConnections}`,
    ];
    const server = new ServerProcess({
      ...context,
      name: 'PostgreSQL',
      program: join(programs, 'postgres'),
      args: ['-D', 'data', ...settings.flatMap((setting) => ['-c', setting])],
      logFile: join(folder, 'postgres.log'),
      isReady: (log) => log.includes('ready to accept connections'),
    });
    const url = `postgres://redress:${password}@${LOOPBACK}:${port}/postgres`;
    const postgres = new LocalPostgres(url, server, folder);

    try {
      if (user) await chown(folder, user.uid, user.gid);
      await writeFile(join(folder, 'password'), password);
      if (user) await chown(join(folder, 'password'), user.uid, user.gid);
      const login = ['--username=redress', '--pwfile=password', '--auth=scram-sha-256'];
      await runProgram(
        join(programs, 'initdb'),
        ['-D', 'data', '-E', 'UTF8', '--no-sync', ...login],
        context,
      );
      await server.start();
      return postgres;
    } catch (error) {
      await postgres.stop();
      throw error;
    }
  }

  get pid(): number | undefined {
    return this.server.pid;
  }

  /** A crash: every process quits at once, with no checkpoint, and `restart` recovers from the write-ahead log. */
  kill(): Promise<void> {
    return this.server.end('SIGQUIT');
  }

  /** Drops all connections and shuts the server down if it runs, then starts it with the same port and data. */
  async restart(): Promise<void> {
    await this.server.end('SIGINT');
    await this.server.start();
  }

  /** Ends the server and deletes its data. */
  async stop(): Promise<void> {
    await this.kill();
    await rm(this.folder, { recursive: true, force: true });
  }
}

/** Debian keeps the server's programs off the PATH, in a folder for each version. */
function findPrograms(): string {
  const versions = existsSync(DEBIAN_VERSIONS) ? readdirSync(DEBIAN_VERSIONS) : [];
  const folder = [
    ...(process.env.PATH ?? '').split(delimiter),
    ...versions.sort((a, b) => Number(b) - Number(a)).map((version) => join(DEBIAN_VERSIONS, version, 'bin')),
  ].find((candidate) => ['initdb', 'postgres'].every((program) => existsSync(join(candidate, program))));
  if (folder) return folder;
  throw new Error(
    'PostgreSQL was not found. Install it (Debian: apt-get install postgresql; macOS: brew install postgresql), ' +
      'or put the folder that holds initdb and postgres on the PATH.',
  );
}
