import { allServices, withConnectors } from '@redress/embedded';
import { logsOn, type Logs } from '@redress/history';
import { withOperations } from '@redress/operations';
import {
  openFolder,
  secretKey,
  Settings,
  signToken,
  startHost,
  type Host,
  type Hosting,
  type Role,
} from '@redress/platform';
import { ApiClient } from '@redress/sdk';
import { stockCatalog } from './catalog';
import { castOf, type Sign } from './invitation';
import { stock } from './shop';
import { Stage, type Story } from './stage';
import { Storefront } from './storefront';

export const LOOPBACK = '127.0.0.1';
const TOKEN_HOURS = 24;

/** The five services, running for the demo. */
export interface Theatre {
  host: Host;
  logs: Logs;
  shop: ApiClient;
  sign: Sign;
  as: (role: Role, sub: string) => Promise<ApiClient>;
  /** Stocks the story's records first. */
  stageFor(story: Story): Promise<Stage>;
}

export async function openTheatre(
  folder: string,
  env: NodeJS.ProcessEnv,
  port: number,
  { withConsole = false } = {},
): Promise<Theatre> {
  const settings = new Settings(env);
  const sign: Sign = (role, sub) =>
    signToken(settings, secretKey(settings, folder), { role, sub }, TOKEN_HOURS);
  const services = allServices(openFolder(folder), settings);
  const hosting = withConsole ? forVisitors(services, sign) : services;
  const host = await startHost(hosting, { host: LOOPBACK, port });
  const logs = await logsOn((service) => hosting.infrastructure.storageOf(service));
  const as = async (role: Role, sub: string): Promise<ApiClient> =>
    new ApiClient(host.url, await sign(role, sub));
  const staff = {
    shop: await as('service', 'sample-shop'),
    manager: await as('manager', 'kim'),
    operator: await as('operator', 'sam'),
  };
  await stockCatalog(staff.shop);
  return {
    host,
    logs,
    shop: staff.shop,
    sign,
    as,
    async stageFor({ customer }) {
      await stock(staff.shop, customer);
      return new Stage({ ...staff, customer: await as('customer', customer.id) }, customer);
    },
  };
}

function forVisitors(services: Hosting, sign: Sign): Hosting {
  const hosting = withOperations(withConnectors(services), () => castOf(sign));
  return {
    ...hosting,
    beside: [...(hosting.beside ?? []), Storefront.register(() => sign('service', 'sample-shop'))],
  };
}
