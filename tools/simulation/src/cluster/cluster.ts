import type { Provider } from '@nestjs/common';
import { Chat, agentService } from '@redress/agent';
import { SERVICES, type ServiceName } from '@redress/contracts';
import { customerService } from '@redress/customer';
import { ordersService } from '@redress/orders';
import { Gateway, paymentsService } from '@redress/payments';
import { type Service, Settings } from '@redress/platform';
import { policyService } from '@redress/policy';
import { type Logger, pino } from 'pino';
import { Outage, type World } from '../world/world';
import { Connection } from './connection';
import { blankDisk } from './disk';
import type { Life } from './life';
import { Machine } from './machine';
import type { MemoryLog } from './memory-log';
import { Network } from './network';

export const WEBHOOK_SECRET = 'whsec_simulation';

export interface StandIns {
  gatewayFor(life: Life, log: MemoryLog): Gateway;
  /** With no model, the playbook plans. */
  model?: Chat;
}

export interface Cluster extends Record<ServiceName, Machine> {
  network: Network;
}

/** The five services, each with a disk of its own, and the network between them. */
export async function startCluster(world: World, standIns: StandIns): Promise<Cluster> {
  const { model } = standIns;
  const settings = new Settings({
    REDRESS_GATEWAY: 'stripe',
    STRIPE_API_KEY: 'none',
    STRIPE_WEBHOOK_SECRET: WEBHOOK_SECRET,
    ...(model && { REDRESS_MODEL: 'simulated', OPENAI_API_KEY: 'none' }),
  });
  const logger = watchfulLogger(world);
  const network: Network = new Network(world, (service) => cluster[service]);

  async function install(
    service: Service,
    providers: (life: Life, log: MemoryLog) => Provider[] = () => [],
  ): Promise<Machine> {
    const name = SERVICES.find((each) => each === service.catalog.service);
    if (!name) throw new TypeError('Only the five services are simulated');
    const disk = await blankDisk(name);
    disk.log.onAppend(({ type, stream, data }) =>
      world.tell(() => `${name} ${stream} ${type} ${JSON.stringify({ ...data, personal: undefined })}`),
    );
    return new Machine(world, name, {
      service,
      settings,
      disk,
      logger,
      connect: (life) => new Connection(network, life),
      standIns: (life) => providers(life, disk.log),
    });
  }

  const cluster: Cluster = {
    network,
    customer: await install(customerService),
    orders: await install(ordersService),
    policy: await install(policyService),
    payments: await install(paymentsService, (life, log) => [
      { provide: Gateway, useValue: standIns.gatewayFor(life, log) },
    ]),
    agent: await install(agentService, () => (model ? [{ provide: Chat, useValue: model }] : [])),
  };
  for (const service of SERVICES) await cluster[service].start();
  return cluster;
}

/** Workers log an error and try again, which would hide a bug. */
function watchfulLogger(world: World): Logger {
  function logMethod([fields]: unknown[]): void {
    const hasError = typeof fields === 'object' && fields !== null && 'err' in fields;
    if (hasError && !(fields.err instanceof Outage)) world.bug(fields.err);
  }
  return pino({ level: 'warn', hooks: { logMethod } }, { write: () => undefined });
}
