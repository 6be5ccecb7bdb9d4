import { Injectable } from '@nestjs/common';
import { DAY, SECOND, Wait, derivedId } from '@redress/contracts';
import { PollingLoop, Runtime, isPermanent, type Background } from '@redress/event-store';
import type { ImapFlow, SearchObject } from 'imapflow';
import { isRefused } from '../signing/public-api.client';
import { Backlog } from './backlog';
import { openMailbox, sourceOf, uidsOf } from './imap.client';
import { parseMail } from './incoming.mapper';
import { Intake, type Fate } from './intake.service';
import { MailConfig, type MailServer } from './mail.config';

const POLL_MS = 2 * SECOND;
/** Providers lock an account that keeps failing to log in. */
const RECONNECT_MS = 15 * SECOND;
const MAX_MAIL_BYTES = 30 * 2 ** 20;
const UNREAD_DAYS = 3;
/** That is after about a quarter of an hour. The mail goes on being tried. */
const FLAG_AFTER_FAILURES = 12;

/** Whatever needs a person is flagged and left unread. Nothing is ever deleted. */
const flagFor = (fate: Fate): string => (fate === 'taken' || fate === 'robot' ? '\\Seen' : '\\Flagged');

/** Reads the mailbox in the order of arrival. The mailbox is the queue, so a mail waits there through any outage. */
@Injectable()
export class MailboxWorker implements Background {
  private readonly loop: PollingLoop;
  private client?: ImapFlow;
  private backlog?: Backlog;
  private rest?: Wait;
  private failure?: Error;

  constructor(
    private readonly runtime: Runtime,
    { incoming }: MailConfig,
    private readonly intake: Intake,
  ) {
    this.loop = new PollingLoop(runtime.logger.child({ worker: 'mailbox' }), async () => {
      if (incoming) await this.poll(incoming);
    });
    if (incoming) runtime.runInBackground(this);
  }

  start(): void {
    this.loop.start();
  }

  async stop(): Promise<void> {
    await this.loop.stop();
    this.client?.close();
  }

  private async poll(server: MailServer): Promise<void> {
    const { clock, storage } = this.runtime;
    if (this.rest?.isOver(clock.now()) === false) {
      // A pass that ends well would be logged as a recovery.
      if (this.failure) throw this.failure;
      return;
    }
    this.rest = new Wait(clock.now(), RECONNECT_MS);
    try {
      if (!this.client?.usable) this.client = await openMailbox(server);
      const { client } = this;
      this.rest = new Wait(clock.now(), POLL_MS);
      await storage.locks.tryWith('mailbox', () => this.readNew(client, server));
      this.failure = undefined;
    } catch (cause) {
      throw (this.failure = new Error('The mailbox cannot be read', { cause }));
    }
  }

  /** The checkpoint passes only mail that was listed. A server may give out a UID before it shows its mail. */
  private async readNew(client: ImapFlow, { host, auth, path }: MailServer): Promise<void> {
    const { uidValidity, exists } = await client.mailboxOpen(path);
    // A UID means something only in one mailbox, and only until the server renumbers it.
    const checkpoint = derivedId('mailbox', host, auth?.user ?? '', path, String(uidValidity));
    const last = await this.lastRead(checkpoint);
    const [newest = 0] = exists > 0 ? await uidsOf(client, { seq: String(exists) }) : [];
    if (last !== undefined && newest <= last) return;
    // A mailbox that is new to Redress may hold years of mail that people have dealt with.
    const wanted: SearchObject =
      last === undefined
        ? { seen: false, since: new Date(Date.now() - UNREAD_DAYS * DAY) }
        : { uid: `${last + 1}:${newest}` };
    const backlog = (this.backlog =
      this.backlog?.mailbox === checkpoint ? this.backlog : new Backlog(checkpoint));
    const uids = await uidsOf(client, wanted);
    for (const uid of uids)
      if (this.loop.running && backlog.isDue(uid, this.runtime.clock.now()))
        await this.handle(client, uid, backlog);
    const undone = backlog.firstUndoneOf(uids);
    if (last === undefined && undone !== undefined) return;
    const reached =
      undone === undefined ? Math.max(last === undefined ? newest : last, ...uids.slice(-1)) : undone - 1;
    await this.saveLastRead(checkpoint, reached);
    backlog.forgetUpTo(reached);
  }

  private async handle(client: ImapFlow, uid: number, backlog: Backlog): Promise<void> {
    const { logger, clock } = this.runtime;
    const flag = (name: string): Promise<boolean> =>
      client.messageFlagsAdd(String(uid), [name], { uid: true });
    try {
      const source = await sourceOf(client, uid, MAX_MAIL_BYTES + 1);
      const fate = source && (await this.fateOf(source));
      if (fate) await flag(flagFor(fate));
      backlog.noteDone(uid);
      logger.info({ uid, fate }, 'read a mail');
    } catch (error) {
      if (!client.usable) throw error;
      logger.warn({ err: error, uid }, 'a mail must wait, and will be tried again');
      if (backlog.noteFailure(uid, clock.now()) === FLAG_AFTER_FAILURES) await flag('\\Flagged');
    }
  }

  private async fateOf(source: Buffer): Promise<Fate> {
    const mail = await parseMail(source).catch(() => undefined);
    if (!mail) return 'unreadable';
    return this.intake.take(mail, source.length <= MAX_MAIL_BYTES).catch((error: unknown) => {
      if (!isRefused(error) && !isPermanent(error)) throw error;
      this.runtime.logger.error({ err: error }, 'a mail cannot be taken, and is left to a person');
      return 'unreadable';
    });
  }

  private async lastRead(checkpoint: string): Promise<number | undefined> {
    const row = await this.runtime.storage.tables
      .selectFrom('checkpoints')
      .select('position')
      .where('subscription', '=', checkpoint)
      .executeTakeFirst();
    return row && Number(row.position);
  }

  private async saveLastRead(checkpoint: string, uid: number): Promise<void> {
    await this.runtime.storage.tables
      .insertInto('checkpoints')
      .values({ subscription: checkpoint, position: String(uid), mark: null })
      .onConflict((conflict) => conflict.column('subscription').doUpdateSet({ position: String(uid) }))
      .execute();
  }
}
