import { Settings, type StoredOptions } from '@redress/platform';
import { checkConfiguration } from './configuration';
import { checkDirection } from './direction';
import { attempt, type Finding } from './finding';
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
