import { createHash } from 'node:crypto';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { cachedFolder } from './cache';
import { LOOPBACK, freePort } from './ports';
import { runProgram } from './program';
import { ServerProcess } from './server-process';
import { inWorkspace } from './workspace';

/** The venv's own `kyno` script names the folder that it was installed in, which the cache renames. */
const KYNO = ['-c', 'from kyno.cli import app; app()'];

export interface LocalKyno {
  url: string;
  /** The token has the `read` scope. */
  token: string;
  /** Runs `kyno apply` on a file with these keys. */
  apply(constitution: object, note: string): Promise<void>;
  /** Keeps the port and the data, and loses the sessions. */
  restart(): Promise<void>;
  stop(): Promise<void>;
}

/** The Python of a venv with Kyno in it, made once for each set of requirements and each version of Python. */
async function pythonWithKyno(): Promise<string> {
  const remedy = 'Kyno needs Python 3.11 or later, with venv (Debian: apt-get install python3-venv).';
  const requirements = inWorkspace('tools', 'cluster', 'kyno-requirements.txt');
  const version = createHash('sha256')
    .update(await readFile(requirements))
    .update(await runProgram('python3', ['--version'], { remedy }));
  const venv = await cachedFolder(`kyno-${version.digest('hex').slice(0, 12)}`, 'Kyno', async (folder) => {
    await runProgram('python3', ['-m', 'venv', folder], { remedy });
    const install = ['install', '--quiet', '--requirement', requirements];
    await runProgram(join(folder, 'bin', 'pip'), install, { remedy });
  });
  return join(venv, 'bin', 'python');
}

/** The released Kyno server on loopback, with an empty workspace of its own. */
export async function startKyno(): Promise<LocalKyno> {
  const python = await pythonWithKyno();
  const folder = await mkdtemp(join(tmpdir(), 'redress-kyno-'));
  const cwd = join(folder, 'workspace');
  const kyno = (...args: string[]): Promise<string> => runProgram(python, [...KYNO, ...args], { cwd });
  const port = await freePort();

  await runProgram(python, [...KYNO, 'new', cwd]);
  const settings = join(cwd, 'config', 'server');
  const defaults = await readFile(settings, 'utf8');
  await writeFile(
    settings,
    defaults.replace(/^host = .*/m, `host = ${LOOPBACK}`).replace(/^port = .*/m, `port = ${port}`),
  );
  await kyno('db', 'init');
  const token = (await kyno('token', 'add', 'redress', '--scope', 'read')).trim();

  const server = new ServerProcess({
    name: 'Kyno',
    program: python,
    args: [...KYNO, 'serve', '--transport', 'http'],
    cwd,
    logFile: join(folder, 'kyno.log'),
    isReady: (log) => log.includes('Uvicorn running'),
  });
  await server.start();
  return {
    url: `http://${LOOPBACK}:${port}/mcp/`,
    token,
    async apply(constitution, note) {
      const file = join(folder, 'constitution.yaml');
      // JSON is YAML too.
      await writeFile(file, JSON.stringify(constitution));
      await kyno('apply', file, '--note', note);
    },
    // After SIGTERM it would wait for its clients' event streams to end.
    restart: () => server.end('SIGKILL').then(() => server.start()),
    async stop() {
      await server.end('SIGKILL');
      await rm(folder, { recursive: true });
    },
  };
}
