// Lets `npm start` and `npm test` work on a fresh clone. It installs again only when the lockfile changed,
// because compiling the SQLite driver can take minutes.
import { execSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';

const STAMP = 'node_modules/.installed';
const lockfile = createHash('sha256').update(readFileSync('package-lock.json')).digest('hex');
const wanted = `${lockfile} ${process.versions.modules}`;

if (!existsSync(STAMP) || readFileSync(STAMP, 'utf8') !== wanted) {
  console.log('Installing dependencies. This can take a few minutes the first time.');
  const fetched = process.argv.includes('--already-fetched');
  execSync(fetched ? 'npm rebuild better-sqlite3' : 'npm ci --include=dev', { stdio: 'inherit' });
  writeFileSync(STAMP, wanted);
}
