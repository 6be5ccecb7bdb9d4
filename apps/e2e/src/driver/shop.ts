import { randomId, type Profile } from '@redress/contracts';
import { ModelStandIn, StripeStandIn } from '@redress/testing';
import { Api, ok, path } from './api';
import { ClusterDeployment, sharedServers } from './cluster-deployment';
import { Customer } from './customer';
import type { Deployment, Environment, Role } from './deployment';
import { EmbeddedDeployment } from './embedded-deployment';
import { EARBUDS, delivered } from './orders';

/** The shape under test, set by jest.cluster.config.js. */
declare const SHAPE: 'cluster' | undefined;

interface Options {
  planner?: 'playbook' | 'model';
  /** Laid over the settings that aim the product at the stand-ins. */
  env?: Environment;
}

/** Scenarios hold the model's answer while they do other things, and a stall must not end the call. */
const PATIENT_WITH_THE_MODEL = {
  REDRESS_MODEL: 'stand-in',
  REDRESS_MODEL_TIMEOUT_MS: '300000',
  REDRESS_TURN_MS: '300000',
};

/** A running Redress, with stand-ins for the gateway and the model. */
export class Shop<Deployed extends Deployment = Deployment> {
  deployment!: Deployed;
  stripe!: StripeStandIn;
  model!: ModelStandIn;
  service!: Api;
  auditor!: Api;

  async open(deploy: (env: Environment) => Deployed, { planner, env }: Options): Promise<void> {
    this.stripe = await StripeStandIn.start();
    this.model = await ModelStandIn.start();
    this.deployment = deploy({
      REDRESS_GATEWAY: 'stripe',
      STRIPE_API_URL: this.stripe.url,
      STRIPE_API_KEY: this.stripe.apiKey,
      STRIPE_WEBHOOK_SECRET: this.stripe.webhookSecret,
      ...(planner === 'model' && PATIENT_WITH_THE_MODEL),
      OPENAI_BASE_URL: this.model.url,
      OPENAI_API_KEY: 'stand-in',
      ...env,
    });
    await this.deployment.start();
    this.service = await this.as('service');
    this.auditor = await this.as('auditor');
  }

  /** Whatever a scenario did, the logs that it leaves must pass the audit. */
  async passesAudit(): Promise<void> {
    expect((await this.deployment.audit()).findings).toEqual([]);
  }

  async close(): Promise<void> {
    try {
      await this.passesAudit();
    } finally {
      await this.deployment.destroy();
      await Promise.all([this.stripe.close(), this.model.close()]);
    }
  }

  withToken(token?: string): Api {
    return new Api(this.deployment.url, token);
  }

  async as(role: Role, sub = randomId(role)): Promise<Api> {
    return this.withToken(
      await this.deployment.tokenFor(role, sub, role === 'agent' ? randomId('case') : undefined),
    );
  }

  async newCustomer({
    id = randomId('cus'),
    ...profile
  }: Partial<Profile & { id: string }> = {}): Promise<Customer> {
    await ok(
      this.service.put(path`/v1/customers/${id}`, {
        name: 'Ines Okafor',
        email: 'ines@example.com',
        ...profile,
      }),
    );
    return new Customer(this, id, await this.as('customer', id));
  }

  /** Where most scenarios start: a new customer who has been offered 86.40 USD for defective earbuds. */
  async earbudsOnOffer() {
    const customer = await this.newCustomer();
    const order = await customer.buys(delivered([EARBUDS]));
    return { customer, order, conversation: await customer.reportsDefect(order) };
  }
}

function forThisFile<Deployed extends Deployment>(
  deploy: (env: Environment) => Deployed,
  options: Options,
): Shop<Deployed> {
  const shop = new Shop<Deployed>();
  beforeAll(() => shop.open(deploy, options));
  // A cluster's audit needs fresh connections to five schemas, so there `close` audits all the tests' events at once.
  if (typeof SHAPE === 'undefined') afterEach(() => shop.passesAudit());
  afterAll(() => shop.close());
  return shop;
}

/** One shop for all the tests of a file, for scenarios that need the data folder or the command line. */
export const openEmbeddedShop = (options: Options = {}): Shop<EmbeddedDeployment> =>
  forThisFile((env) => new EmbeddedDeployment(env), options);

/** One shop for all the tests of a file, for scenarios about replicas or Kafka. */
export const openClusterShop = (options: Options = {}, replicas?: number): Shop<ClusterDeployment> =>
  forThisFile((env) => new ClusterDeployment(env, sharedServers(), replicas), options);

let sharedShop: Shop | undefined;

/** One shop for all the tests of a file, for scenarios that hold however the product is deployed. */
export function openShop(options?: Options): Shop {
  if (sharedShop && !options) return sharedShop;
  return typeof SHAPE === 'undefined'
    ? openEmbeddedShop(options)
    : openClusterShop(options, Number(process.env.TEST_REPLICAS ?? 1));
}

/** Scenario files that are loaded after this, and ask for no settings of their own, all get one shop. */
export function shareOneShop(): void {
  sharedShop = openShop();
}
