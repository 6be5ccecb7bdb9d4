import { audit, type Finding } from '@redress/audit';
import { connectors } from '@redress/connectors';
import type { ServiceName } from '@redress/contracts';
import { services } from '@redress/embedded';
import { Rollbacks, Runtime, type Envelope } from '@redress/event-store';
import { Relay } from '@redress/messaging';
import { until } from '@redress/testing';
import { InProcessDeployment } from '../driver/in-process-deployment';

/** The five services and Connectors in this process, with their logs and relays in reach. */
export class OpenDeployment extends InProcessDeployment {
  protected override readonly services = [...services, connectors];

  get runtimes(): Runtime[] {
    return this['host'].app.get(Runtime, { each: true });
  }

  get relays(): Relay[] {
    return this['host'].app.get(Relay, { each: true });
  }

  get rollbacks(): Rollbacks[] {
    return this['host'].app.get(Rollbacks, { each: true });
  }

  relayOf(service: ServiceName): Relay {
    return this.relays.find((relay) => relay['runtime'].log.catalog.service === service);
  }

  async eventsOf({ storage }: Runtime): Promise<Envelope[]> {
    return (await storage.events.readAll(undefined, 100_000)).events;
  }

  async events(): Promise<Envelope[]> {
    return (await Promise.all(this.runtimes.map((runtime) => this.eventsOf(runtime)))).flat();
  }

  async findings(): Promise<Finding[]> {
    const logs = new Map(this.runtimes.map(({ log, storage }) => [log.catalog.service, storage.events]));
    logs.delete('connectors');
    return (await audit(logs)).findings;
  }

  async records(type: string): Promise<void> {
    await until(type, async () => (await this.events()).some((event) => event.type === type));
  }
}
