import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Settings, TokenVerifier, embedded, secretKey, signToken, startHost } from '@redress/platform';
import { ApiClient } from '../api-client';
import { openFolder } from '../hosting';
import { storiesToPlay } from '../sample/programme';
import { VISITORS, stock } from '../sample/shop';
import { Stage } from '../sample/stage';
import { services } from '../services';

const HOSTILE_TEXT = ' \t=HYPERLINK("x"),\u001b[2J\u009b\u202e\r\n@SUM(1)';

/** A data folder in which the demo's stories were played, and a visitor was refunded after writing `HOSTILE_TEXT`. */
export function usePlayedShop() {
  const scratch = mkdtempSync(join(tmpdir(), 'redress-played-'));
  const data = join(scratch, 'data');
  beforeAll(() => play(data), 120_000);
  afterAll(() => rmSync(scratch, { recursive: true, force: true }));
  const copy = () => {
    const path = mkdtempSync(join(scratch, 'copy-'));
    cpSync(data, path, { recursive: true });
    return path;
  };
  return { data, copy, visitor: VISITORS[0] };
}

async function play(data) {
  const silence = jest.spyOn(console, 'log').mockImplementation(() => {});
  const settings = new Settings({ REDRESS_GATEWAY: 'sandbox', REDRESS_LOG_LEVEL: 'silent' });
  const hosting = { services, settings, infrastructure: embedded(openFolder(data), settings) };
  const host = await startHost(hosting, new TokenVerifier(settings, data), { host: '127.0.0.1', port: 0 });
  const as = async (role, sub) =>
    new ApiClient(host.url, await signToken(settings, secretKey(settings, data), { role, sub }, 1));
  try {
    const [shop, manager] = [await as('service', 'shop'), await as('manager', 'kim')];
    const stageFor = async (customer) => {
      await stock(shop, customer);
      return new Stage({ shop, manager, customer: await as('customer', customer.id) }, customer);
    };
    for (const story of storiesToPlay(undefined, true)) await story.play(await stageFor(story.customer));
    const stage = await stageFor(VISITORS[0]);
    await stage.say(`${HOSTILE_TEXT} the lamp is broken`);
    await stage.say('yes');
    await stage.caseBecomes('resolved');
  } finally {
    await host.stop();
    silence.mockRestore();
  }
}
