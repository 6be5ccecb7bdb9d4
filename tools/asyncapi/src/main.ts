// `npm run asyncapi` writes docs/asyncapi.json from the contracts, and refuses a change that does not only add.
import 'reflect-metadata';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { breakingChanges } from './breaking-changes';
import { asyncApiDocument } from './document';

const FILE = 'docs/asyncapi.json';

const text = JSON.stringify(asyncApiDocument());
const breaks = existsSync(FILE)
  ? breakingChanges(JSON.parse(readFileSync(FILE, 'utf8')), JSON.parse(text))
  : [];

if (breaks.length === 0) {
  writeFileSync(FILE, text);
} else {
  console.error(['These changes would break a program that is already running:', ...breaks].join('\n  '));
  process.exitCode = 1;
}
