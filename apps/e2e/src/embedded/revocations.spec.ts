import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expectProblem, ok, openEmbeddedShop } from '../driver';

const shop = openEmbeddedShop();

it("keeps a token revoked when Policy's tables are lost", async () => {
  const [manager, leaver] = [await shop.as('manager'), await shop.as('operator', 'pat')];
  await ok(manager.post('/v1/revocations', { sub: 'pat' }));
  await shop.deployment.kill();
  for (const end of ['', '-wal', '-shm']) rmSync(join(shop.deployment.folder, `policy.sqlite${end}`));
  await shop.deployment.start();
  expectProblem(await leaver.get('/v1/tickets'), 401);
});
