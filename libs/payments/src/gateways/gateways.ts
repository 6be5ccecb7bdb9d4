import { whereaboutsOf, type ChargeState } from '../charges/charge';
import type { Gateway } from './gateway';

export class Gateways {
  readonly all: readonly Gateway[];

  /** `main` is the one that REDRESS_GATEWAY names. */
  constructor(
    readonly main: Gateway,
    others: readonly Gateway[] = [],
  ) {
    this.all = [main, ...others];
  }

  /** The gateway that holds the charge. With none, staff pay its refunds by hand. */
  of(charge: ChargeState): Gateway | undefined {
    return this.all.find((gateway) => gateway.holds(whereaboutsOf(charge)));
  }
}
