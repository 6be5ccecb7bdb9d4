import { SECOND } from '@redress/contracts';
import type { Storage } from '@redress/event-store';

/** Answers whether a manager has revoked a staff token, from this process's own copy of the revocations. */
export class Revocations {
  private storage?: Promise<Storage>;

  constructor(private readonly open: () => Promise<Storage>) {}

  /** A token states whole seconds, so one from the very second of a revocation is refused too. So is one with no time. */
  async covers(sub: string, issuedAtSeconds = 0): Promise<boolean> {
    const { tables } = await (this.storage ??= this.open());
    const revocations = await tables
      .selectFrom('revocations')
      .select('revoked_at')
      // People type an email address in any capitals.
      .where('sub', '=', sub.toLowerCase())
      .execute();
    return revocations.some(({ revoked_at }) => issuedAtSeconds * SECOND <= Date.parse(revoked_at));
  }
}
