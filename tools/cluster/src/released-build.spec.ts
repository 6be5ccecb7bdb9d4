import { version as kafkajs } from 'kafkajs/package.json';
import { notInstalled, releasedBuild } from './released-build';

it('says how to fetch a release that the clone lacks', async () => {
  const release = { version: '0.0.1', commit: '1'.repeat(40) };
  await expect(releasedBuild(release)).rejects.toThrow(
    /0\.0\.1 is built from commit 1{40}.*git fetch --unshallow/,
  );
});

it('installs for a release only what the clone has dropped, or has in another version', async () => {
  const lacking = { dropped: '1.0.0', pino: '0.0.1' };
  expect(await notInstalled({ kafkajs, ...lacking })).toEqual(lacking);
});
