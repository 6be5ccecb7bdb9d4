import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { newFolder, run } from './built-command.suite';

function fileWith(contents) {
  const file = join(newFolder(), 'templates.yaml');
  writeFileSync(file, contents);
  return file;
}

it('shows the defaults as a file that passes the check', async () => {
  const { stdout } = await run(['templates', 'show']);
  expect(stdout).toContain('# required: {amount}, {order}\n# optional: {items}\noffer_items: ');
  expect(await run(['templates', 'check', fileWith(stdout)])).toMatchObject({ code: 0 });
});

it('names the line of each mistake, and does not serve with one', async () => {
  const file = fileWith('godbye: Bye\noffer_items: A refund on {order}\n');
  const env = { REDRESS_TEMPLATES_FILE: file };
  const results = [
    await run(['templates', 'check', file]),
    await run(['serve', '--data', newFolder(), '--port', '0'], { env }),
  ];
  for (const { code, stderr } of results) {
    expect(code).toBe(1);
    expect(stderr).toContain(`${file}:1: there is no template "godbye"`);
    expect(stderr).toContain(`${file}:2: offer_items must state {amount}`);
  }
});

it('says why a file cannot be read', async () => {
  const files = [join(newFolder(), 'gone'), fileWith(Buffer.from([0xff])), fileWith('#'.repeat(300_000))];
  expect(await Promise.all(files.map((file) => run(['templates', 'check', file])))).toMatchObject(
    ['no such file', 'utf-8', 'larger than'].map((cause) => ({
      code: 1,
      stderr: expect.stringContaining(cause),
    })),
  );
});
