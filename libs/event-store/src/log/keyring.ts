import { createCipheriv, createDecipheriv, randomBytes } from 'node:crypto';
import type { ServiceName } from '@redress/contracts';
import type { Kysely } from 'kysely';
import { LRUCache } from 'lru-cache';
import { UnreadableEvent } from '../failures';
import type { KeyTables } from '../stores/tables';

const CIPHER = 'aes-256-gcm';
const IV_BYTES = 12;
const TAG_BYTES = 16;

interface Key {
  id: string;
  secret: Buffer;
}

/** One service's keys, one for each customer. Destroying a key erases what it sealed. */
export class Keyring {
  private readonly cache = new LRUCache<string, Key>({ max: 5000 });

  constructor(
    private readonly service: ServiceName,
    private readonly db: Kysely<KeyTables>,
  ) {}

  /** The key is durable before anything sealed with it can be stored. */
  async seal(customerId: string, value: unknown): Promise<string> {
    const key = (await this.find(customerId)) ?? (await this.create(customerId));
    const iv = randomBytes(IV_BYTES);
    const cipher = createCipheriv(CIPHER, key.secret, iv);
    const ciphertext = Buffer.concat([cipher.update(JSON.stringify(value)), cipher.final()]);
    return `${key.id}.${Buffer.concat([iv, cipher.getAuthTag(), ciphertext]).toString('base64url')}`;
  }

  /** Answers undefined once the key that sealed the value is gone. */
  async open(customerId: string, sealed: string): Promise<unknown> {
    const [keyId, encoded = ''] = sealed.split('.');
    const key = await this.find(customerId);
    if (!key || key.id !== keyId) return undefined;
    const bytes = Buffer.from(encoded, 'base64url');
    try {
      const decipher = createDecipheriv(CIPHER, key.secret, bytes.subarray(0, IV_BYTES));
      decipher.setAuthTag(bytes.subarray(IV_BYTES, IV_BYTES + TAG_BYTES));
      const clear = Buffer.concat([decipher.update(bytes.subarray(IV_BYTES + TAG_BYTES)), decipher.final()]);
      return JSON.parse(clear.toString());
    } catch (cause) {
      throw new UnreadableEvent(`Personal data of ${customerId} does not decrypt with its key`, { cause });
    }
  }

  private async find(customerId: string): Promise<Key | undefined> {
    const cached = this.cache.get(customerId);
    if (cached) return cached;
    const row = await this.db
      .selectFrom('customer_keys')
      .select(['id', 'secret'])
      .where('service', '=', this.service)
      .where('customer_id', '=', customerId)
      .executeTakeFirst();
    return row && this.remember(customerId, row);
  }

  private async create(customerId: string): Promise<Key> {
    const row = await this.db
      .insertInto('customer_keys')
      .values({
        service: this.service,
        customer_id: customerId,
        id: randomBytes(6).toString('base64url'),
        secret: randomBytes(32).toString('base64url'),
      })
      // An update that changes nothing, so that the loser of a race is handed the winner's key.
      .onConflict((conflict) =>
        conflict.columns(['service', 'customer_id']).doUpdateSet({ service: this.service }),
      )
      .returning(['id', 'secret'])
      .executeTakeFirstOrThrow();
    return this.remember(customerId, row);
  }

  private remember(customerId: string, row: { id: string; secret: string }): Key {
    const key = { id: row.id, secret: Buffer.from(row.secret, 'base64url') };
    this.cache.set(customerId, key);
    return key;
  }
}
