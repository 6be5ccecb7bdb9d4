import { Controller, Header, Post, UseGuards } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Acknowledgement, CustomerSession, MailedLink } from '@redress/api';
import { MINUTE } from '@redress/contracts';
import { JsonResponse, Problem, Public, ValidBody } from '@redress/platform';
import { Links } from '../mail/links.service';
import { Signer } from '../signing/signer.service';
import { StrangersGuard } from './strangers.guard';

const SESSION_MS = 30 * MINUTE;

@ApiTags('sessions')
@Public()
@UseGuards(StrangersGuard)
@Controller('v1/customer-sessions')
export class LinksController {
  constructor(
    private readonly links: Links,
    private readonly signer: Signer,
  ) {}

  @Post('by-link')
  @Header('cache-control', 'no-store')
  @JsonResponse(
    'Get a session for the one case that a mailed link names. It changes nothing',
    CustomerSession,
    201,
  )
  async open(@ValidBody(MailedLink, { exact: true }) { link }: MailedLink): Promise<CustomerSession> {
    const thread = await this.links.threadOpenedBy(link);
    if (!thread) throw new Problem(401, 'link_expired', 'This link no longer works.');
    return this.signer.session({ role: 'customer', sub: thread.customerId, case: thread.caseId }, SESSION_MS);
  }

  @Post('links')
  @JsonResponse('Mail a new link to the address on record, in place of an old one', Acknowledgement, 202)
  async renew(@ValidBody(MailedLink, { exact: true }) { link }: MailedLink): Promise<Acknowledgement> {
    await this.links.mailAnother(link);
    return { accepted: true };
  }
}
