import { ConfigError } from '@redress/platform';

/** Answers as `run` does, without the second or two that a process takes to start. One call at a time. */
export async function runInProcess(command, args) {
  const output = { stdout: '', stderr: '' };
  const env = jest.replaceProperty(process, 'env', {});
  const spies = [
    jest.spyOn(console, 'log').mockImplementation((line) => (output.stdout += `${line}\n`)),
    jest.spyOn(console, 'error').mockImplementation((line) => (output.stderr += `${line}\n`)),
    jest.spyOn(process.stdout, 'write').mockImplementation((text) => Boolean((output.stdout += text))),
  ];
  try {
    await command.parseAsync(args, { from: 'user' });
    return { code: 0, ...output };
  } catch (error) {
    if (!(error instanceof ConfigError)) throw error;
    return { code: 1, stdout: output.stdout, stderr: output.stderr + error.message };
  } finally {
    env.restore();
    for (const spy of spies) spy.mockRestore();
  }
}
