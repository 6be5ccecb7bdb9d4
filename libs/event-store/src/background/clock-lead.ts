import { MINUTE, compareTimes, isAfter, plus } from '@redress/contracts';
import type { Kysely } from 'kysely';
import type { Clock } from '../clock';
import type { Tables } from '../stores/tables';

/** Keeps the time that the clock has given up, so that every later start goes on with the work that was recorded under it. */
export class ClockLead {
  private storedMs = 0;

  constructor(
    private readonly clock: Clock,
    private readonly tables: Kysely<Tables>,
  ) {}

  async restore(): Promise<void> {
    const row = await this.tables.selectFrom('clock_leads').select('lead_ms').executeTakeFirst();
    if (!row) return;
    this.storedMs = Number(row.lead_ms);
    const stored = plus(this.clock.now(), this.storedMs);
    const known = this.clock.abandoned?.();
    if (known === undefined || isAfter(stored, known)) this.clock.abandon?.(stored);
  }

  async store(): Promise<void> {
    const abandoned = this.clock.abandoned?.();
    if (abandoned === undefined) return;
    const leadMs = compareTimes(abandoned, this.clock.now());
    if (Math.abs(leadMs - this.storedMs) < MINUTE) return;
    const lead = { lead_ms: String(leadMs) };
    await this.tables
      .insertInto('clock_leads')
      .values({ id: 1, ...lead })
      .onConflict((conflict) => conflict.column('id').doUpdateSet(lead))
      .execute();
    this.storedMs = leadMs;
  }
}
