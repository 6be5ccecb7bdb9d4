import { timingSafeEqual } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { DAY } from '@redress/contracts';
import { Runtime } from '@redress/event-store';
import { PublicApi } from '../signing/public-api.client';
import { Signer } from '../signing/signer.service';
import { WIDGET_PATH } from '../widget/widget-files.service';
import type { IncomingMail } from './incoming';
import { MailConfig } from './mail.config';
import { Threads } from './mail.store';
import { LINK_PAGE } from './quoting';
import { caseNamedBy } from './sender';
import { hasBegun, oweNewLink, voidLinks, type Thread } from './thread';

const VALID_DAYS = 14;
const MAX_CASES_VOIDED = 50;
/** The case, the link's edition, its day since 1970, and the MAC of those with the address that it was sent to. */
const TOKEN = /^((case_[0-9a-f]{24})-(\d{1,6})-(\d{1,6}))-([0-9a-f]{32})/;

/** The signed links in mails. A link's token is in its fragment, so fetching it sends Redress nothing. */
@Injectable()
export class Links {
  constructor(
    private readonly runtime: Runtime,
    private readonly config: MailConfig,
    private readonly api: PublicApi,
    private readonly signer: Signer,
    private readonly threads: Threads,
  ) {}

  async to({ caseId, edition }: Thread, address: string): Promise<string | undefined> {
    const { publicUrl } = this.config.outgoing ?? {};
    const signed = [caseId, edition, this.today()].join('-');
    return (
      publicUrl &&
      new URL(`${WIDGET_PATH}${LINK_PAGE}#${signed}-${await this.macOf(signed, address)}`, publicUrl).href
    );
  }

  async threadOpenedBy(token: string): Promise<Thread | undefined> {
    const link = await this.genuine(token);
    return link?.isCurrent ? link.thread : undefined;
  }

  async mailAnother(token: string): Promise<void> {
    const link = await this.genuine(token);
    if (link) await this.threads.proceed(link.thread.caseId, oweNewLink);
  }

  /**
   * Staff can read what a mail quotes, and must not be able to consent for the customer. A mail filter may have rewritten
   * the link past recognition, so a person's reply is taken to hold it.
   */
  async voidThoseIn({ id, everything, references }: IncomingMail, isByPerson: boolean): Promise<void> {
    const unwrapped = everything.replace(/[\s>]/g, '');
    const quoted = unwrapped.match(/case_[0-9a-f]{24}(?=-)/g) ?? [];
    const answered =
      isByPerson || unwrapped.includes(LINK_PAGE)
        ? references.flatMap((each) => caseNamedBy(each) ?? [])
        : [];
    for (const caseId of [...new Set([...answered, ...quoted])].slice(0, MAX_CASES_VOIDED))
      await this.threads.decide(caseId, { id: `${id}.links`, actor: this.runtime.actor }, voidLinks);
  }

  private today(): number {
    return Math.floor(Date.parse(this.runtime.clock.now()) / DAY);
  }

  private macOf(signed: string, address: string): Promise<string> {
    return this.signer.mac(`${signed} ${address.toLowerCase()}`);
  }

  /** A link is genuine only while the address that it was sent to is on record. */
  private async genuine(token: string): Promise<{ thread: Thread; isCurrent: boolean } | undefined> {
    const [, signed = '', caseId, edition, day, mac = ''] = TOKEN.exec(token) ?? [];
    const thread = caseId === undefined ? undefined : await this.threads.load(caseId);
    const address = thread && hasBegun(thread) && (await this.api.addressOnRecord(thread.customerId));
    if (!address || !timingSafeEqual(Buffer.from(mac), Buffer.from(await this.macOf(signed, address))))
      return undefined;
    return {
      thread,
      isCurrent: Number(edition) === thread.edition && this.today() - Number(day) <= VALID_DAYS,
    };
  }
}
