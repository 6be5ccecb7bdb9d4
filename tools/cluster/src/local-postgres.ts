import { randomBytes } from 'node:crypto';
import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { chown, mkdtemp, rename, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { freePort, LOOPBACK } from './ports';
import { runProgram } from './program';
import { ServerProcess, type Launch } from './server-process';

const DEBIAN_VERSIONS = '/usr/lib/postgresql';
const NOBODY = { uid: 65534, gid: 65534 };

/** A real PostgreSQL server on loopback, with its data in a temporary folder. */
export class LocalPostgres {
  private standby?: ServerProcess;

  private constructor(
    readonly url: string,
    private readonly server: ServerProcess,
    private readonly folder: string,
    private readonly launch: Launch,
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
    const launch: Launch = {
      ...context,
      name: 'PostgreSQL',
      program: join(programs, 'postgres'),
      args: ['-D', 'data', ...settings.flatMap((setting) => ['-c', setting])],
      logFile: join(folder, 'postgres.log'),
      isReady: (log) => log.includes('ready to accept connections'),
    };
    const server = new ServerProcess(launch);
    const url = `postgres://redress:${password}@${LOOPBACK}:${port}/postgres`;
    const postgres = new LocalPostgres(url, server, folder, launch);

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

  /** Starts an asynchronous standby on a port of its own, and answers its URL. */
  async startStandby(): Promise<string> {
    const { program, args, cwd, env, uid, gid } = this.launch;
    await runProgram(
      join(dirname(program), 'pg_basebackup'),
      ['-D', 'standby', '-d', this.url, '--write-recovery-conf', '--checkpoint=fast', '--no-sync'],
      { cwd, env, uid, gid },
    );
    const url = new URL(this.url);
    url.port = String(await freePort());
    this.standby = new ServerProcess({
      ...this.launch,
      name: 'The PostgreSQL standby',
      // Of two values for one setting, the later holds.
      args: [...args, '-D', 'standby', '-c', `port=${url.port}`],
      logFile: join(this.folder, 'standby.log'),
      isReady: (log) => log.includes('ready to accept read-only connections'),
    });
    await this.standby.start();
    return url.href;
  }

  /** Kills the primary, promotes the standby and moves it to the primary's port. What it had not received is lost. */
  async failOver(): Promise<void> {
    const { program, cwd, env, uid, gid } = this.launch;
    await this.kill();
    await runProgram(join(dirname(program), 'pg_ctl'), ['promote', '-D', 'standby'], { cwd, env, uid, gid });
    await this.standby?.end('SIGINT');
    await rm(join(this.folder, 'data'), { recursive: true });
    await rename(join(this.folder, 'standby'), join(this.folder, 'data'));
    await this.server.start();
  }

  /** Ends the server and deletes its data. */
  async stop(): Promise<void> {
    await Promise.all([this.kill(), this.standby?.end('SIGQUIT')]);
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
  // The PATH may hold links to only some of the programs.
  if (folder) return dirname(realpathSync(join(folder, 'postgres')));
  throw new Error(
    'PostgreSQL was not found. Install it (Debian: apt-get install postgresql; macOS: brew install postgresql), ' +
      'or put the folder that holds initdb and postgres on the PATH.',
  );
}
