import { Injectable } from '@nestjs/common';
import { Runtime, Worker } from '@redress/event-store';
import type { ConnectorsEvent } from '../events';
import { MAILS_AT_ONCE, Smtp } from '../mail/smtp.client';
import { PublicApi } from '../signing/public-api.client';
import { CODE_MINUTES, liveCode, type Guest } from './guest';
import { Guests } from './guests.store';

@Injectable()
export class CodesWorker extends Worker<Guest, ConnectorsEvent> {
  constructor(
    runtime: Runtime<ConnectorsEvent>,
    private readonly guests: Guests,
    private readonly api: PublicApi,
    private readonly smtp: Smtp,
  ) {
    super(runtime, guests, MAILS_AT_ONCE);
  }

  protected async work(guest: Guest, now: string): Promise<void> {
    const { customerId, issued: serial } = guest;
    const code = liveCode(guest, now);
    const to = code && (await this.api.addressOnRecord(customerId));
    if (code && to)
      await this.smtp.send({
        to,
        subject: 'Your code for our support chat',
        text: `Your code is ${code}\n\nIt works once, for ${CODE_MINUTES} minutes. Tell it to nobody. If you did not ask for it, you can ignore this mail.`,
        automatic: 'auto-generated',
      });
    await this.guests.proceed(customerId, () => [{ type: 'CodeMailed', data: { serial } }]);
  }
}
