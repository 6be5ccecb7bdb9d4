import { sameData, type Quote, type Rulebook } from '@redress/contracts';
import { worthOf } from './basis';
import { isOver } from './entitlements';

/** A decision may have read the rulebook just before another was published, or on a replica with another clock. */
const OVERLAP_MS = 300_000;

const termsOf = (rulebook: Rulebook): Rulebook => ({ ...rulebook, paymentsStopped: false });

export const isManager = (actor: string): boolean => actor.startsWith('manager:');

/** The versions that Policy's log has published so far. */
export class Rulebooks {
  /** When payments, and with them goods and credit, were last let go. */
  heldUntil = -Infinity;
  private readonly versions: { version: number; rulebook: Rulebook; replacedAt: number }[] = [];

  publish(version: number, rulebook: Rulebook, at: number): void {
    const previous = this.versions.at(-1);
    if (previous) previous.replacedAt = at;
    if (rulebook.paymentsStopped || rulebook.mode === 'shadow') this.heldUntil = Infinity;
    else this.heldUntil = Math.min(this.heldUntil, at);
    this.versions.push({ version, rulebook, replacedAt: Infinity });
  }

  get arePaymentsStopped(): boolean {
    return this.versions.at(-1)?.rulebook.paymentsStopped === true;
  }

  /** The rulebook is absent unless its terms were in force then. The stop switch is no term. */
  cited(version: number, at: number): Rulebook | undefined {
    const cited = this.versions.findLast((each) => each.version === version)?.rulebook;
    const isAlike = (other: Rulebook): boolean =>
      other === cited || (cited !== undefined && sameData(termsOf(other), termsOf(cited)));
    return this.inForce(at).some(isAlike) ? cited : undefined;
  }

  mayGrant(actor: string, quote: Quote, at: number): boolean {
    return (
      isManager(actor) &&
      this.inForce(at).some(({ exceptions: { approvers, approveUpTo } }) => {
        // Releases before 0.3.0 took a name with a space around it for nobody's.
        return [(name: string) => name, (name: string) => name.trim()].some((read) => {
          const own = approvers.find(({ manager }) => `manager:${read(manager)}` === actor);
          return !isOver(own?.upTo ?? approveUpTo, quote.currency, worthOf(quote));
        });
      })
    );
  }

  inForce(at: number): Rulebook[] {
    return this.versions
      .filter(({ replacedAt }) => replacedAt + OVERLAP_MS >= at)
      .map(({ rulebook }) => rulebook);
  }
}
