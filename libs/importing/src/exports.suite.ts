import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openText } from './files/text';
import { recordsIn } from './formats';

export const scratch = mkdtempSync(join(tmpdir(), 'redress-import-'));
let files = 0;

afterAll(() => rmSync(scratch, { recursive: true, force: true }));

export function fileWith(contents) {
  const path = join(scratch, `file-${(files += 1)}`);
  writeFileSync(
    path,
    typeof contents === 'string' || Buffer.isBuffer(contents) ? contents : JSON.stringify(contents),
  );
  return path;
}

export const open = async (contents, { encoding = 'utf-8', ...assumptions }: Record<string, unknown> = {}) =>
  recordsIn(await openText(fileWith(contents), encoding), assumptions);

export async function read(contents, options?) {
  const records = [];
  for await (const record of await open(contents, options)) records.push(record);
  return records;
}
