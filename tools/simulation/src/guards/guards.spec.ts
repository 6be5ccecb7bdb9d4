import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { GUARDS } from './guards';

// Five builds are too slow for every test run, so this only keeps the edits from going stale.
it.each(GUARDS)('can still remove $name from the source', ({ file, text }) => {
  expect(readFileSync(join(__dirname, '../../../..', file), 'utf8').split(text)).toHaveLength(2);
});
