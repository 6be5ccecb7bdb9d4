import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { GUARDS } from './guards';

// A build for each is too slow for every test run, so this only keeps the edits from going stale.
it.each(GUARDS)('can still remove $name from the source', ({ edits }) => {
  for (const { file, text } of edits)
    expect(readFileSync(join(__dirname, '../../../..', file), 'utf8').split(text)).toHaveLength(2);
});
