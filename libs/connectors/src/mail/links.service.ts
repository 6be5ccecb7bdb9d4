import { timingSafeEqual } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { DAY } from '@redress/contracts';
import { Runtime } from '@redress/event-store';
import { Signer } from '../signing/signer.service';
import { WIDGET_PATH } from '../widget/widget-files.service';
import { MailConfig } from './mail.config';
import { Threads } from './mail.store';
import { hasBegun, oweNewLink, voidLink, type Thread } from './thread';

const VALID_DAYS = 14;
const MAX_LINKS_READ = 100;
/** The case, the link's edition, its day since 1970, and the MAC of those. */
const TOKEN = /((case_[0-9a-f]{24})-(\d{1,6})-(\d{1,6}))-([0-9a-f]{32})/g;

interface Link {
  caseId: string;
  edition: number;
  day: number;
}

/** The signed links in mails. A link's token is in its fragment, so fetching it sends Redress nothing. */
@Injectable()
export class Links {
  constructor(
    private readonly runtime: Runtime,
    private readonly config: MailConfig,
    private readonly signer: Signer,
    private readonly threads: Threads,
  ) {}

  async to({ caseId, edition }: Thread): Promise<string | undefined> {
    const { publicUrl } = this.config.outgoing ?? {};
    const signed = [caseId, edition, this.today()].join('-');
    return (
      publicUrl &&
      new URL(`${WIDGET_PATH}case.html#${signed}-${await this.signer.mac(signed)}`, publicUrl).href
    );
  }

  async threadOpenedBy(token: string): Promise<Thread | undefined> {
    const [link] = await this.genuineIn(token);
    if (!link || this.today() - link.day > VALID_DAYS) return undefined;
    const thread = await this.threads.load(link.caseId);
    return hasBegun(thread) && thread.edition === link.edition ? thread : undefined;
  }

  async mailAnother(token: string): Promise<void> {
    const [link] = await this.genuineIn(token);
    if (link) await this.threads.proceed(link.caseId, oweNewLink);
  }

  /** Staff can read what a mail quotes, and must not be able to consent for the customer. Mail programs wrap long lines. */
  async voidThoseIn(text: string): Promise<void> {
    for (const { caseId, edition } of await this.genuineIn(text.replace(/=\r?\n|[\s>]/g, '')))
      await this.threads.proceed(caseId, (thread) => voidLink(thread, edition));
  }

  private today(): number {
    return Math.floor(Date.parse(this.runtime.clock.now()) / DAY);
  }

  private async genuineIn(text: string): Promise<Link[]> {
    const links: Link[] = [];
    for (const [, signed = '', caseId = '', edition, day, mac = ''] of [...text.matchAll(TOKEN)].slice(
      0,
      MAX_LINKS_READ,
    ))
      if (timingSafeEqual(Buffer.from(mac), Buffer.from(await this.signer.mac(signed))))
        links.push({ caseId, edition: Number(edition), day: Number(day) });
    return links;
  }
}
