import {
  type Plan,
  type PublishedType,
  type Rulebook,
  type Step,
  type StepKind,
  type VoidCause,
} from '@redress/contracts';
import type { PolicyEvent } from '../events';

export type StepStage = 'cancelling' | 'awaiting_return' | 'with_shop' | 'authorized';

/** What a step that has a deadline needs to begin. */
export interface Moment {
  rulebook: Rulebook;
  now: string;
}

/** An event that begins a step. Its `dueBy`, if it has one, is the step's deadline. */
export type StepBegun = Extract<
  PolicyEvent,
  { type: 'CancellationApproved' | 'ReturnApproved' | 'ShopActionAuthorized' | 'RefundAuthorized' }
>;

/** Another service's event that may end a step. */
export type StepResult = PublishedType<'orders'>;

interface Lifecycle {
  begunBy: StepBegun['type'];
  /** The stage that the remedy waits in. */
  stage: StepStage;
  /** Why the quote is void once the step's deadline has passed. */
  overdue?: VoidCause;
  /** The result that begins the next step. */
  doneOn?: StepResult;
  /** The result that voids the quote as stale. */
  failedOn?: StepResult;
  /** Whether the customer can still withdraw while the step is under way. */
  withdrawable: boolean;
  /** Whether the quote stays owed, and holds its entitlements, when all of its refunds fail. */
  keepsEntitlements: boolean;
  /** The step gives something of value away, and no other service would hold it while payments are stopped. */
  waitsForPayments?: boolean;
}

/** Orders keeps a shop action's deadline, so that one stream decides between it and the shop's answer. */
const BY_THE_SHOP: Lifecycle = {
  begunBy: 'ShopActionAuthorized',
  stage: 'with_shop',
  withdrawable: false,
  keepsEntitlements: true,
};

export const LIFECYCLE: Record<StepKind, Lifecycle> = {
  cancel: {
    begunBy: 'CancellationApproved',
    stage: 'cancelling',
    doneOn: 'OrderCancelled',
    failedOn: 'CancellationRefused',
    withdrawable: false,
    keepsEntitlements: false,
  },
  await_return: {
    begunBy: 'ReturnApproved',
    stage: 'awaiting_return',
    overdue: 'return_overdue',
    doneOn: 'ReturnReceived',
    withdrawable: true,
    // The goods are back, so a new quote would ask for them twice.
    keepsEntitlements: true,
  },
  ship: { ...BY_THE_SHOP, waitsForPayments: true },
  store_credit: { ...BY_THE_SHOP, waitsForPayments: true },
  edit_lines: BY_THE_SHOP,
  change_address: BY_THE_SHOP,
  // A refund is a plan's last step, and Payments keeps its deadlines. Policy hears only of each part that fails.
  refund: { begunBy: 'RefundAuthorized', stage: 'authorized', withdrawable: false, keepsEntitlements: false },
};

const isStepKind = (name: string): name is StepKind => Object.hasOwn(LIFECYCLE, name);

const KINDS = Object.keys(LIFECYCLE).filter(isStepKind);

export const nextStep = (plan: Plan, done: readonly StepKind[]): Step | undefined =>
  plan.find(({ kind }) => !done.includes(kind));

/** The lifecycle of the step that has begun and not ended, if there is one. */
export function stepUnderWay({
  begun,
  stage,
}: {
  begun: readonly StepKind[];
  stage: string;
}): Lifecycle | undefined {
  const kind = begun.at(-1);
  return kind && LIFECYCLE[kind].stage === stage ? LIFECYCLE[kind] : undefined;
}

/** Which step of which quote an event begins, if any. */
export function stepBegunBy(
  event: PolicyEvent,
): { kind: StepKind; quoteId: string; dueBy?: string } | undefined {
  for (const kind of KINDS) {
    if (!begins(event, kind)) continue;
    const { data } = event;
    const quoteId = 'quote' in data ? data.quote.id : data.quoteId;
    return { kind, quoteId, dueBy: 'dueBy' in data ? data.dueBy : undefined };
  }
  return undefined;
}

const begins = (event: PolicyEvent, kind: StepKind): event is StepBegun =>
  event.type === LIFECYCLE[kind].begunBy &&
  (event.type !== 'ShopActionAuthorized' || event.data.action.kind === kind);

/** Only a confirmed failure frees entitlements, so a plan with no refunds frees none. */
export function freesEntitlements(
  plan: Plan,
  refundIds: readonly string[],
  failedIds: readonly string[],
): boolean {
  const allFailed = refundIds.length > 0 && refundIds.every((id) => failedIds.includes(id));
  return allFailed && !plan.some(({ kind }) => LIFECYCLE[kind].keepsEntitlements);
}
