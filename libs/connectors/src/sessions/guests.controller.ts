import { randomInt } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { Controller, Header, Post, UseGuards } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Acknowledgement, CustomerSession, EmailAddress, GuestProof } from '@redress/api';
import { HOUR, SECOND } from '@redress/contracts';
import { Runtime } from '@redress/event-store';
import { JsonResponse, Problem, Public, ValidBody } from '@redress/platform';
import { MailConfig } from '../mail/mail.config';
import { PublicApi } from '../signing/public-api.client';
import { Signer } from '../signing/signer.service';
import { CODE_DIGITS, issueCode, tryCode } from './guest';
import { Guests } from './guests.store';
import { StrangersGuard } from './strangers.guard';

const SESSION_MS = 4 * HOUR;
const REFUSAL_TAKES_MS = SECOND;

const newCode = (): string => String(randomInt(10 ** CODE_DIGITS)).padStart(CODE_DIGITS, '0');

/** Neither an answer nor the time that it takes tells whether an address is a customer's. */
@ApiTags('sessions')
@Public()
@UseGuards(StrangersGuard)
@Controller('v1/customer-sessions')
export class GuestsController {
  constructor(
    private readonly runtime: Runtime,
    private readonly guests: Guests,
    private readonly api: PublicApi,
    private readonly signer: Signer,
    private readonly mail: MailConfig,
  ) {}

  @Post('codes')
  @JsonResponse("Mail a code to an address, if it is a customer's", Acknowledgement, 202)
  requestCode(@ValidBody(EmailAddress, { exact: true }) { email }: EmailAddress): Acknowledgement {
    if (!this.mail.outgoing)
      throw new Problem(409, 'mail_not_set_up', 'Please sign in to the shop to use this chat.');
    this.issue(email).catch((error: unknown) =>
      this.runtime.logger.error({ err: error }, 'a code was not issued'),
    );
    return { accepted: true };
  }

  @Post('by-code')
  @Header('cache-control', 'no-store')
  @JsonResponse("Get a guest's session for the code that was mailed", CustomerSession, 201)
  async signIn(
    @ValidBody(GuestProof, { exact: true }) { email, code }: GuestProof,
  ): Promise<CustomerSession> {
    const evenDelay = sleep(REFUSAL_TAKES_MS);
    const customerId = await this.api.ownerOf(email);
    if (customerId !== undefined && (await this.redeems(customerId, code)))
      return this.signer.session({ role: 'customer', sub: customerId }, SESSION_MS);
    await evenDelay;
    throw new Problem(
      401,
      'wrong_code',
      'That code is wrong, or has run out. Check it, or ask for a new one.',
    );
  }

  private async issue(email: string): Promise<void> {
    const customerId = await this.api.ownerOf(email);
    if (customerId !== undefined)
      await this.guests.proceed(customerId, (guest, now) => issueCode(guest, newCode(), now));
  }

  private async redeems(customerId: string, code: string): Promise<boolean> {
    const { events } = await this.guests.proceedWithEvents(customerId, (guest, now) =>
      tryCode(guest, code, now),
    );
    return events.some(({ type, data }) => type === 'CodeTried' && data.matched);
  }
}
