import { execFile, type ExecFileOptions } from 'node:child_process';

/** Runs a program to its end and answers with what it printed. `remedy` says how to get a missing one. */
export function runProgram(
  program: string,
  args: string[],
  { remedy, ...options }: ExecFileOptions & { remedy?: string } = {},
): Promise<string> {
  return new Promise((resolve, reject) => {
    execFile(program, args, { ...options, encoding: 'utf8' }, (error, stdout, stderr) => {
      if (!error) resolve(stdout);
      else if (error.code === 'ENOENT') reject(new Error(`${program} was not found. ${remedy ?? ''}`));
      else reject(new Error(`${program} failed:\n${(stdout + stderr).slice(-3000)}\n${remedy ?? ''}`));
    });
  });
}
