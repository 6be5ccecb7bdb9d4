import { createCipheriv, createDecipheriv } from 'node:crypto';
import type { LogOwner } from '@redress/contracts';
import { sql, type Kysely } from 'kysely';
import { LRUCache } from 'lru-cache';
import { UnreadableEvent } from '../failures';
import { GroupCommit } from '../stores/group-commit';
import { inBatches, prepared, ROWS_PER_STATEMENT } from '../stores/prepared';
import { SharedCalls } from '../stores/shared-calls';
import type { KeyTables } from '../stores/tables';
import { pooledRandomBytes } from './random';

const CIPHER = 'aes-256-gcm';
const KEY_BYTES = 32;
const KEY_ID_BYTES = 6;
const IV_BYTES = 12;
const TAG_BYTES = 16;

interface Key {
  id: string;
  secret: Buffer;
}

type KeyRow = Pick<KeyTables['customer_keys'], 'id' | 'secret'>;

const newCache = (): LRUCache<string, Key> => new LRUCache({ max: 2000 });

export interface Erasure {
  by: string;
  at: string;
}

/** One service's keys, one for each customer. Destroying a key erases what it sealed. */
export class Keyring {
  /** Replaced after an erasure, not cleared, so that a read under way cannot put a destroyed key back. */
  private cache = newCache();
  private erasuresSeen = 0;
  private readonly listeners: (() => void)[] = [];
  private readonly creations = new GroupCommit((customerIds: string[]) => this.findOrCreateAll(customerIds));
  /** Streams that were read together ask for their keys together, so a reader of one after another need not wait. */
  private readonly reads = new SharedCalls(
    (customerIds: string[]) => this.findAll(customerIds),
    ROWS_PER_STATEMENT,
    () => Promise.resolve(),
  );
  private readonly select;
  private readonly insert;
  private readonly countErasures;

  constructor(
    private readonly service: LogOwner,
    private readonly db: Kysely<KeyTables>,
  ) {
    this.select = inBatches((count) =>
      db
        .selectFrom('customer_keys')
        .select(['customer_id', 'id', 'secret'])
        .where('service', '=', sql.lit(service))
        .where('customer_id', 'in', Array<string>(count).fill('?')),
    );
    this.insert = inBatches((count) =>
      db
        .insertInto('customer_keys')
        .values(
          Array.from({ length: count }, () => ({ service: '?', customer_id: '?', id: '?', secret: '?' })),
        )
        // An update that changes nothing, so that the loser of a race is handed the winner's key.
        .onConflict((conflict) =>
          conflict
            .columns(['service', 'customer_id'])
            .doUpdateSet((row) => ({ service: row.ref('excluded.service') })),
        )
        .returning(['customer_id', 'id', 'secret']),
    );
    this.countErasures = prepared(
      db
        .selectFrom('erasures')
        .select(({ fn }) => fn.countAll().as('count'))
        .where('service', '=', sql.lit(service)),
    );
  }

  /**
   * The key is durable before anything sealed with it can be stored. The cache is not asked: its key may have been
   * lost with the database's last commits, and what that key sealed could never be opened again.
   */
  async sealBytes(customerId: string, clear: Buffer | string): Promise<string> {
    const key = await this.findOrCreate(customerId);
    const iv = pooledRandomBytes(IV_BYTES);
    const cipher = createCipheriv(CIPHER, key.secret, iv);
    const ciphertext = Buffer.concat([cipher.update(clear), cipher.final()]);
    return `${key.id}.${Buffer.concat([iv, cipher.getAuthTag(), ciphertext]).toString('base64url')}`;
  }

  seal(customerId: string, value: unknown): Promise<string> {
    return this.sealBytes(customerId, JSON.stringify(value));
  }

  async open(customerId: string, sealed: string): Promise<unknown> {
    const clear = await this.openBytes(customerId, sealed);
    return clear && JSON.parse(clear.toString());
  }

  /** Answers undefined once the key that sealed the bytes is gone. */
  async openBytes(customerId: string, sealed: string): Promise<Buffer | undefined> {
    const [keyId, encoded = ''] = sealed.split('.');
    const cached = this.cache.get(customerId);
    // Another replica may have replaced a cached key that was lost.
    const key = cached?.id === keyId ? cached : await this.read(customerId);
    if (!key || key.id !== keyId) return undefined;
    const bytes = Buffer.from(encoded, 'base64url');
    try {
      const decipher = createDecipheriv(CIPHER, key.secret, bytes.subarray(0, IV_BYTES));
      decipher.setAuthTag(bytes.subarray(IV_BYTES, IV_BYTES + TAG_BYTES));
      return Buffer.concat([decipher.update(bytes.subarray(IV_BYTES + TAG_BYTES)), decipher.final()]);
    } catch (cause) {
      throw new UnreadableEvent(`Personal data of ${customerId} does not decrypt with its key`, { cause });
    }
  }

  async has(customerId: string): Promise<boolean> {
    return (await this.read(customerId)) !== undefined;
  }

  /** Destroys the customer's key and records that, both or neither. Answers whether there was one. */
  async erase(customerId: string, { by, at }: Erasure): Promise<boolean> {
    const { service } = this;
    const destroyed = await this.db.transaction().execute(async (db) => {
      const key = await db
        .deleteFrom('customer_keys')
        .where('service', '=', service)
        .where('customer_id', '=', customerId)
        .returning('id')
        .executeTakeFirst();
      if (!key) return false;
      await db
        .insertInto('erasures')
        .values({ service, customer_id: customerId, key_id: key.id, erased_by: by, erased_at: at })
        .execute();
      return true;
    });
    await this.noticeErasures();
    return destroyed;
  }

  /** A customer's erasures, oldest first. */
  erasuresOf(customerId: string): Promise<Erasure[]> {
    return this.db
      .selectFrom('erasures')
      .select(['erased_by as by', 'erased_at as at'])
      .where('service', '=', this.service)
      .where('customer_id', '=', customerId)
      .orderBy('erased_at')
      .execute();
  }

  /** Erased customers come in order of id. Where services share these tables, an erasure by any of them counts. */
  async erasedCustomers({ after = '', limit }: { after?: string; limit?: number } = {}): Promise<string[]> {
    const all = this.db
      .selectFrom('erasures')
      .select('customer_id')
      .distinct()
      .where('customer_id', '>', after)
      .orderBy('customer_id');
    const rows = await (limit === undefined ? all : all.limit(limit)).execute();
    return rows.map((row) => row.customer_id);
  }

  /** A listener is for whatever holds decrypted data. */
  onErasure(forget: () => void): void {
    this.listeners.push(forget);
  }

  /** Erasures are rare, so after one by any process this one forgets all that it had cached. */
  async noticeErasures(): Promise<void> {
    const count = Number((await this.countErasures(this.db)).rows[0]?.count);
    if (count === this.erasuresSeen) return;
    this.erasuresSeen = count;
    this.forget();
  }

  forget(): void {
    this.cache = newCache();
    for (const forget of this.listeners) forget();
  }

  private async read(customerId: string): Promise<Key | undefined> {
    const { cache } = this;
    const row = await this.reads.ask(customerId);
    return row && remember(cache, customerId, row);
  }

  private async findAll(customerIds: string[]): Promise<(KeyRow | undefined)[]> {
    const stored = await this.storedKeys(customerIds);
    return customerIds.map((customerId) => stored.get(customerId));
  }

  private async storedKeys(customerIds: string[]): Promise<Map<string, KeyRow>> {
    const found = await this.select(
      this.db,
      customerIds.map((customerId) => [customerId]),
    );
    return new Map(found.map((row) => [row.customer_id, row]));
  }

  private async findOrCreate(customerId: string): Promise<Key> {
    const { cache } = this;
    const row = await this.creations.submit(customerId);
    if (!row) throw new Error(`No key was stored for ${customerId}`);
    return remember(cache, customerId, row);
  }

  private async findOrCreateAll(customerIds: string[]): Promise<(KeyRow | undefined)[]> {
    // Sorted, so that two replicas cannot each hold a row that the other waits for.
    const wanted = [...new Set(customerIds)].sort();
    const stored = await this.storedKeys(wanted);
    const keys = wanted
      .filter((customerId) => !stored.has(customerId))
      .map((customerId) => [this.service, customerId, randomText(KEY_ID_BYTES), randomText(KEY_BYTES)]);
    if (keys.length > 0) {
      const made = await this.db.transaction().execute((db) => this.insert<KeyTables>(db, keys));
      for (const row of made) stored.set(row.customer_id, row);
    }
    return customerIds.map((customerId) => stored.get(customerId));
  }
}

function remember(cache: LRUCache<string, Key>, customerId: string, row: KeyRow): Key {
  const key = { id: row.id, secret: Buffer.from(row.secret, 'base64url') };
  cache.set(customerId, key);
  return key;
}

/** The text's bytes are wiped from the pool, which outlives a key that is erased. */
function randomText(count: number): string {
  const bytes = pooledRandomBytes(count);
  const text = bytes.toString('base64url');
  bytes.fill(0);
  return text;
}
