// After a command changes, build and rewrite the page: UPDATE_MANUAL=1 npx jest apps/cli/src/manual
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, run } from './built-command.suite';

const PAGE = join(ROOT, 'docs/reference/cli.md');

it('lists every command in the manual, as `--help` describes it', async () => {
  const { stdout } = await run(['--help']);
  const unwrapped = stdout.split('Commands:\n')[1].replaceAll(/\n {3,}/g, ' ');
  const lines = [...unwrapped.matchAll(/^ {2}(?!help )(\S+).*? {2,}(.+)$/gm)].map(
    ([, name, description]) => `${name.padEnd(14)}${description}\n`,
  );
  const generated = readFileSync(PAGE, 'utf8').replace(/(?<=```text\n)[^]*(?=```\n$)/, () => lines.join(''));
  if (process.env.UPDATE_MANUAL) writeFileSync(PAGE, generated);
  expect(readFileSync(PAGE, 'utf8')).toBe(generated);
  expect(generated).toMatch(/^serve +run /m);
});
