import { agentService } from '@redress/agent';
import { customerService } from '@redress/customer';
import { DataFolder } from '@redress/event-store';
import { ordersService } from '@redress/orders';
import { paymentsService } from '@redress/payments';
import { Settings, embedded, startHost, type Host } from '@redress/platform';
import { policyService } from '@redress/policy';
import { EmbeddedDeployment } from './embedded-deployment';

/** The five services inside the test's own process, on a clock that can be put forward. */
export class InProcessDeployment extends EmbeddedDeployment {
  protected readonly services = [
    customerService,
    ordersService,
    policyService,
    paymentsService,
    agentService,
  ];
  private host!: Host;
  private aheadMs = 0;

  override get url(): string {
    return this.host.url;
  }

  skip(ms: number): void {
    this.aheadMs += ms;
  }

  override async start(): Promise<void> {
    const settings = new Settings({ ...this.env, REDRESS_LOG_LEVEL: 'error' });
    const clock = { now: () => new Date(Date.now() + this.aheadMs).toISOString() };
    const { services } = this;
    const infrastructure = embedded(new DataFolder(this.folder), settings, clock);
    this.host = await startHost({ services, settings, infrastructure }, { host: '127.0.0.1', port: 0 });
  }

  /** A process cannot outlive its own SIGKILL, so this is an orderly stop. */
  override kill(): Promise<void> {
    return this.host.stop();
  }

  override async destroy(): Promise<void> {
    await this.kill();
    await super.destroy();
  }
}
