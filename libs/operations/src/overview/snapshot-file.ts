import { createHash } from 'node:crypto';
import { readFile, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import type { Snapshot } from './log-fold';

/** Raise this when a snapshot's shape changes, or what the figures make of an event. Older files are then ignored. */
const FORMAT_VERSION = 1;
const DIGEST_BYTES = 32;

const digestOf = (body: Buffer): Buffer => createHash('sha256').update(body).digest();

const isOfThisFormat = (value: unknown): value is Snapshot =>
  typeof value === 'object' && value !== null && 'version' in value && value.version === FORMAT_VERSION;

/** The file begins with a digest of the rest, so a torn or damaged one is noticed and a write needs no fsync. */
export class SnapshotFile {
  private readonly path: string;

  constructor(folder: string) {
    this.path = join(folder, 'overview.cache');
  }

  /** Answers nothing for a file that is missing, unreadable or of another format. */
  async read(): Promise<Snapshot | undefined> {
    try {
      const bytes = await readFile(this.path);
      const body = bytes.subarray(DIGEST_BYTES);
      if (!digestOf(body).equals(bytes.subarray(0, DIGEST_BYTES))) return undefined;
      const value: unknown = deserialize(body);
      return isOfThisFormat(value) ? value : undefined;
    } catch {
      return undefined;
    }
  }

  /** The snapshot is serialized before the first wait, so the figures may change while it is written. */
  async write(snapshot: Snapshot): Promise<void> {
    const body = serialize({ version: FORMAT_VERSION, ...snapshot });
    const draft = `${this.path}.tmp`;
    await writeFile(draft, [digestOf(body), body], { mode: 0o600 });
    await rename(draft, this.path);
  }
}
