import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import type { Writable } from 'node:stream';

const ROOT = join(__dirname, '../../..');

/** The built `redress` command in a child process. It inherits no variable, so no real key can reach it. */
export class Command {
  stdout = '';
  stderr = '';
  /** Null after a signal that it did not handle. */
  readonly exitCode: Promise<number | null>;
  readonly ended: Promise<{ code: number | null; stdout: string; stderr: string }>;
  private readonly child;

  constructor(args: string[], env: NodeJS.ProcessEnv = {}) {
    this.child = spawn(process.execPath, ['dist/cli/main.js', ...args], { cwd: ROOT, env });
    this.child.stdout.setEncoding('utf8').on('data', (text) => (this.stdout += text));
    this.child.stderr.setEncoding('utf8').on('data', (text) => (this.stderr += text));
    this.exitCode = once(this.child, 'close').then(([code]) => code);
    this.ended = this.exitCode.then((code) => ({ code, stdout: this.stdout, stderr: this.stderr }));
  }

  get stdin(): Writable {
    return this.child.stdin;
  }

  get hasEnded(): boolean {
    return this.child.exitCode !== null || this.child.signalCode !== null;
  }

  signal(signal: NodeJS.Signals): Promise<number | null> {
    this.child.kill(signal);
    return this.exitCode;
  }
}
