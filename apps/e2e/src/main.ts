// `npm run fixture`: records what this version stores, for every later version to open.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { recordFixture } from './stored-format/record';

const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
const fixture = join('apps/e2e/fixtures', version);

if (existsSync(fixture) && !process.argv.includes('--replace')) {
  console.error(`${fixture} exists. If ${version} is not released yet, use: npm run fixture -- --replace`);
  process.exit(1);
}

recordFixture(fixture).then(
  () => console.log(`Wrote ${fixture}.`),
  (error) => {
    console.error(error);
    process.exit(1);
  },
);
