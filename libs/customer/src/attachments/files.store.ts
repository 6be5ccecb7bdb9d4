import { Injectable } from '@nestjs/common';
import { DAY, Refused, plus, refuse } from '@redress/contracts';
import { Runtime } from '@redress/event-store';

const MAX_FILES_A_DAY = 40;

/** The content of attachments, sealed with the customer's key. Erasing that key leaves nothing readable here. */
@Injectable()
export class Files {
  constructor(private readonly runtime: Runtime) {}

  async store(id: string, customerId: string, content: Buffer): Promise<void> {
    const { storage, keyring, clock } = this.runtime;
    const db = await storage.files();
    const now = clock.now();
    const recent = await db
      .selectFrom('files')
      .select('id')
      .where('customer_id', '=', customerId)
      .where('stored_at', '>', plus(now, -DAY))
      .where('id', '!=', id)
      .execute();
    if (recent.length >= MAX_FILES_A_DAY)
      throw new Refused(
        refuse('too_many_attachments', `One customer may send ${MAX_FILES_A_DAY} files a day.`),
      );
    const sealed = await keyring.sealBytes(customerId, content);
    await db
      .insertInto('files')
      .values({ id, customer_id: customerId, stored_at: now, sealed })
      .onConflict((conflict) => conflict.column('id').doUpdateSet({ sealed }))
      .execute();
  }

  async read(id: string): Promise<Buffer | undefined> {
    const db = await this.runtime.storage.files();
    const file = await db.selectFrom('files').selectAll().where('id', '=', id).executeTakeFirst();
    return file && this.runtime.keyring.openBytes(file.customer_id, file.sealed);
  }
}
