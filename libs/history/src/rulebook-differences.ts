import {
  DEFAULT_SHOP_ACTION_HOURS,
  IncidentThreshold,
  REASONS,
  formatMoney,
  remediesFor,
  type AmountByCurrency,
  type Rulebook,
  type Rules,
} from '@redress/contracts';
import { counted } from '@redress/terminal';
import { plain } from './sentences/phrases';

/** What a setting is called, and its value in words. */
type Statement = [subject: string, value: string | undefined];

type Statements = Map<string, string | undefined>;

const inUnits = (count: number | undefined, unit: string): string | undefined =>
  count === undefined ? undefined : counted(count, unit);

function money(amounts: AmountByCurrency | undefined): string | undefined {
  if (!amounts) return undefined;
  const stated = Object.keys(amounts)
    .sort()
    .map((currency) => formatMoney({ amount: amounts[currency] ?? 0, currency }));
  return stated.length === 0 ? 'nothing in any currency' : stated.join(', ');
}

function aboutRules(rules: Rules): Statement[] {
  const { DEFECTIVE, REPLACEMENT_LOST, LATE_DELIVERY, DUPLICATE_CHARGE, CHANGED_MIND } = rules;
  return [
    ['DEFECTIVE: the window', inUnits(DEFECTIVE?.windowDays, 'day')],
    ['DEFECTIVE: items need not come back under', money(DEFECTIVE?.keepItemsUnder)],
    ['NOT_RECEIVED: the rule', rules.NOT_RECEIVED && 'in force'],
    ['REPLACEMENT_LOST: the window', inUnits(REPLACEMENT_LOST?.windowDays, 'day')],
    [
      'REPLACEMENT_LOST: an exception outside the window',
      REPLACEMENT_LOST && (REPLACEMENT_LOST.exceptionOutsideWindow ? 'allowed' : 'not allowed'),
    ],
    ['LATE_DELIVERY: the largest refund', money(LATE_DELIVERY?.maxRefund)],
    ['LATE_DELIVERY: a second one opens a ticket within', inUnits(LATE_DELIVERY?.recurrenceDays, 'day')],
    ['DUPLICATE_CHARGE: charges are duplicates within', inUnits(DUPLICATE_CHARGE?.withinHours, 'hour')],
    ['CANCEL: the rule', rules.CANCEL && 'in force'],
    ['CHANGED_MIND: the window', inUnits(CHANGED_MIND?.windowDays, 'day')],
    ...(['MISSING_ITEM', 'WRONG_ITEM'] as const).flatMap((reason): Statement[] => [
      [`${reason}: the window`, inUnits(rules[reason]?.windowDays, 'day')],
      [`${reason}: no manager is needed under`, money(rules[reason]?.keepItemsUnder)],
    ]),
    ['CHANGE_ORDER: the rule', rules.CHANGE_ORDER && 'in force'],
    ['CHANGE_ADDRESS: the rule', rules.CHANGE_ADDRESS && 'in force'],
    ['GOODWILL: the rule', rules.GOODWILL && 'in force'],
  ];
}

function aboutRemedies(rulebook: Rulebook): Statement[] {
  const { unprovenClaims, shopActionWithinHours = DEFAULT_SHOP_ACTION_HOURS } = rulebook;
  return [
    // The order counts: with no refund on the list, the first is offered.
    ...REASONS.map((reason): Statement => [
      `${reason}: the customer may pick`,
      remediesFor(rulebook, reason).map(plain).join(', ') || 'nothing (a person decides)',
    ]),
    [
      "A customer's claims that no record proves, without a manager",
      unprovenClaims ? `${unprovenClaims.most} in ${counted(unprovenClaims.withinDays, 'day')}` : 'no limit',
    ],
    ['The shop must answer an action within', inUnits(shopActionWithinHours, 'hour')],
  ];
}

/** Of two entries for one member of staff, the first counts. */
const goodwillLimitsOf = ({ rules }: Rulebook): Statements =>
  new Map(
    rules.GOODWILL?.limits
      .toReversed()
      .map(({ staff, upTo }) => [`GOODWILL: ${staff} may offer up to`, money(upTo)]),
  );

function statementsOf(rulebook: Rulebook): Statements {
  const { rules, exceptions, caps, incidents = new IncidentThreshold(), returnAddress } = rulebook;
  return new Map([
    ['The mode', rulebook.mode],
    ['Payments', rulebook.paymentsStopped ? 'stopped' : 'running'],
    ['An offer is valid for', inUnits(rulebook.offerValidHours, 'hour')],
    ['A return must arrive within', inUnits(rulebook.returnWithinDays, 'day')],
    // The quotes keep an address on one line, and apart from the words around it.
    ['The return address', returnAddress === undefined ? 'none' : JSON.stringify(returnAddress)],
    ['Refunds on one order without an exception', String(rulebook.maxRefundsPerOrder)],
    ...aboutRules(rules).map(([subject, value]): Statement => [
      subject,
      value ?? 'no rule (a person decides)',
    ]),
    ...aboutRemedies(rulebook),
    ['An exception escalates after', inUnits(exceptions.escalateAfterHours, 'hour')],
    ['An exception expires after', inUnits(exceptions.expireAfterHours, 'hour')],
    ['A manager may grant up to', money(exceptions.approveUpTo) ?? 'no limit'],
    // Of two entries for one manager, the first counts.
    ...exceptions.approvers
      .toReversed()
      .map(({ manager, upTo }): Statement => [`Manager ${manager} may grant up to`, money(upTo)]),
    ['The cap per refund', money(caps.perRefund) ?? 'no cap'],
    ['The cap per customer', money(caps.perCustomer) ?? 'no cap'],
    ['The cap per customer counts the last', inUnits(caps.perCustomerDays, 'day')],
    ['The cap per day', money(caps.perDay) ?? 'no cap'],
    ['An incident opens at', inUnits(incidents.customers, 'customer')],
    ['An incident counts the last', inUnits(incidents.withinDays, 'day')],
  ]);
}

/** One line for each setting. */
export const settingsOf = (rulebook: Rulebook): string[] =>
  [...statementsOf(rulebook), ...goodwillLimitsOf(rulebook)].map(
    ([subject, value = 'none']) => `${subject}: ${value}`,
  );

/** One line for each setting that differs. */
export const differences = (before: Rulebook, after: Rulebook): string[] => [
  ...compare(statementsOf(before), statementsOf(after), 'the general limit'),
  ...compare(goodwillLimitsOf(before), goodwillLimitsOf(after), 'nothing'),
];

/** `unlisted` is what holds for a person whom one side does not name. */
function compare(was: Statements, is: Statements, unlisted: string): string[] {
  return [...new Set([...was.keys(), ...is.keys()])]
    .filter((subject) => was.get(subject) !== is.get(subject))
    .map((subject) => `${subject}: ${was.get(subject) ?? unlisted} -> ${is.get(subject) ?? unlisted}`);
}
