import { KynoDirection, kynoAddressIn } from '@redress/agent';
import { systemClock } from '@redress/event-store';
import { Settings, type StoredOptions } from '@redress/platform';
import { checkConfiguration } from './configuration';
import { attempt, ok, type Finding } from './finding';
import { checkGateway } from './gateway';
import { checkKafka } from './kafka';
import { checkMail } from './mail';
import { checkModel } from './model';
import { checkShopify } from './shopify';
import { checkStores } from './stores';
import { checkSignIn, checkTokens } from './tokens';

export type Check = [name: string, run: () => Promise<Finding[]>];

export function checksFor(options: StoredOptions): Check[] {
  const settings = new Settings(process.env);
  const ofCluster: Check[] = options.cluster ? [['kafka', checkKafka]] : [];
  return [
    ['configuration', () => checkConfiguration(process.env)],
    ['stores', () => checkStores(options)],
    ...ofCluster,
    ['tokens', () => checkTokens(settings, options)],
    ['sign-in', () => attempt(() => checkSignIn(settings))],
    ['mail', () => attempt(() => checkMail(settings))],
    ['gateway', () => attempt(() => checkGateway(settings, options))],
    ['shopify', () => attempt(() => checkShopify(settings))],
    ['direction', () => attempt(() => checkDirection(settings))],
    ['model', () => attempt(() => checkModel(settings))],
  ];
}

async function checkDirection(settings: Settings): Promise<Finding[]> {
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
