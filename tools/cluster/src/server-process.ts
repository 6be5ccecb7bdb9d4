import { spawn, type ChildProcess, type SpawnOptions } from 'node:child_process';
import { closeSync, openSync, readFileSync, statSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';

const START_TIMEOUT_MS = 180_000;
const STOP_TIMEOUT_MS = 20_000;

export interface Launch extends Pick<SpawnOptions, 'cwd' | 'env' | 'uid' | 'gid'> {
  name: string;
  program: string;
  args: string[];
  logFile: string;
  /** Asked repeatedly, with what the server has printed since it was started. */
  isReady: (log: string) => boolean | Promise<boolean>;
}

/** A long-running child that can be ended and started again. All its output goes to one file. */
export class ServerProcess {
  private child?: ChildProcess;
  private ended: Promise<unknown> = Promise.resolve();

  constructor(private readonly launch: Launch) {}

  get running(): boolean {
    return this.child !== undefined;
  }

  get pid(): number | undefined {
    return this.child?.pid;
  }

  async start(): Promise<void> {
    const { name, logFile, isReady } = this.launch;
    const log = openSync(logFile, 'a');
    const logStart = statSync(logFile).size;
    const printed = (): string => readFileSync(logFile).subarray(logStart).toString();
    this.spawn(log);
    closeSync(log);

    const deadline = Date.now() + START_TIMEOUT_MS;
    while (this.running && Date.now() < deadline) {
      if (await isReady(printed())) return;
      await sleep(100);
    }
    const fault = this.running ? `was not ready after ${START_TIMEOUT_MS / 1000} s` : 'ended as it started';
    await this.end('SIGKILL');
    throw new Error(`${name} ${fault}. Its log ends:\n${printed().slice(-3000)}`);
  }

  /** Sends the signal and waits for the end. A server that lingers is killed. */
  async end(signal: NodeJS.Signals): Promise<void> {
    const { child } = this;
    const impatience = setTimeout(() => child?.kill('SIGKILL'), STOP_TIMEOUT_MS);
    child?.kill(signal);
    await this.ended;
    clearTimeout(impatience);
  }

  private spawn(log: number): void {
    const { program, args, cwd, env, uid, gid } = this.launch;
    const child = spawn(program, args, { cwd, env, uid, gid, stdio: ['ignore', log, log] });
    const leaveNoOrphan = (): void => void child.kill('SIGKILL');
    process.once('exit', leaveNoOrphan);
    this.child = child;
    this.ended = new Promise((resolve) => child.once('exit', resolve).once('error', resolve)).then(() => {
      process.off('exit', leaveNoOrphan);
      this.child = undefined;
    });
  }
}

// One listener for each child, and a cluster has more than Node's default allowance of ten.
process.setMaxListeners(100);
