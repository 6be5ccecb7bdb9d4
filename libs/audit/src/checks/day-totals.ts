/** What each day has committed against the daily cap. A day is a stream of Policy's log. */
export class DayTotals {
  /** The totals by day and currency. */
  private readonly totals = new Map<string, number>();
  private readonly shares = new Map<string, { key: string; amount: number }>();

  /** Answers with the day's total, this quote included. */
  count(day: string, quoteId: string, currency: string, amount: number): number {
    const key = `${day} ${currency}`;
    const total = (this.totals.get(key) ?? 0) + amount;
    this.totals.set(key, total);
    this.shares.set(`${day} ${quoteId}`, { key, amount });
    return total;
  }

  uncount(day: string, quoteId: string): void {
    const share = this.shares.get(`${day} ${quoteId}`);
    if (share) this.totals.set(share.key, (this.totals.get(share.key) ?? 0) - share.amount);
    this.shares.delete(`${day} ${quoteId}`);
  }
}
