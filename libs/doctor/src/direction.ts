import { KynoDirection, kynoAddressIn } from '@redress/agent';
import { systemClock } from '@redress/event-store';
import type { Settings } from '@redress/platform';
import { attempt, ok, type Finding } from './finding';

export async function checkDirection(settings: Settings): Promise<Finding[]> {
  const address = kynoAddressIn(settings);
  if (!address) return [ok("It comes from Policy's own log.")];
  const kyno = new KynoDirection(address, systemClock);
  return attempt(async () => {
    const { key, version } = await kyno.fetch();
    return [ok(`Kyno gives version ${version} of ${key}.`)];
  }, 'Check REDRESS_KYNO_URL, which ends in /mcp/, REDRESS_KYNO_TOKEN and REDRESS_DIRECTION_KEY.').finally(
    () => kyno.onModuleDestroy(),
  );
}
