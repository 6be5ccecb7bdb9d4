// A repeated charge is paid back with no consent, so the claim needs plain words for both the payment and the fault.
import { affirmed, anyOf, followedBy, type Words } from './phrases';

const CHARGES = `charge, charges, payment, payments, transaction, transactions, debit, debits, withdrawals, bills,
  deduction, deductions, amounts`;
const BILLED = 'charged, billed, debited, deducted, charging me, charging my, billing';
const TAKEN = `${BILLED}, withdrawn, taken, took, went through, gone through`;
const TWICE = `twice, thrice, two times, two time, three times, 0 times, multiple times, several times, many times,
  few times, couple times, couple of times, separate times, than once, then once,
  over and over`;
const DOUBLE = 'double, doubled, duplicate, duplicated, duplicates, dupe, repeated, identical';

const payment = anyOf(`${CHARGES}, ${BILLED}, paid, my statement`);
const money =
  anyOf(`${CHARGES}, ${TAKEN}, paid, bill, money, amount, statement, invoice, the duplicate, bank, visa,
  mastercard, paypal, my card, credit card, debit card`);
const twice = affirmed(TWICE);
const double = affirmed(DOUBLE);
const billedTwice = followedBy(BILLED, TWICE, 7);
const doubleCharge = followedBy(DOUBLE, `${CHARGES}, ${BILLED}`, 2);
const hints = [
  affirmed('second time'),
  followedBy('than one, then one', `${CHARGES}, time`, 2),
  followedBy('two, three, multiple, several, many, both, second, same, repeat', `${CHARGES}, charged`, 3),
  followedBy(`${TAKEN}, paid`, 'again, another, the same, for two', 5),
  followedBy(
    'are, see, have, seeing, shows, showing, got',
    '0 charges, 0 payments, 0 separate, 0 debits, two',
    1,
  ),
];

const ofBatteries =
  anyOf(`died, dead, faster, charge it, charged it, charged them, i charged the, i charged my,
  ive charged, i have charged, twice a, times a`);
const somethingElse = anyOf(`battery, double check, double the, duplicate receipt, duplicate invoice,
  duplicate statement, duplicate bill, duplicate card, copy, how many times, checked, called, asked, contacted,
  methods, split, rent, took me, i took, fee, can i make, coming up, my last, not make, didnt make, mine, recognise`);
const failing = anyOf(
  'fail, fails, failed, failing, failure, failures, tried, attempted, declined, rejected, denied, refused',
);
const taken = anyOf(`${TAKEN}, charges, pending`);
const denies =
  anyOf(`not charged, wasnt charged, never charged, not been charged, havent been charged, not billed,
  wasnt billed, didnt charge, not charge, dont charge, didnt pay, not pay, dont think i was, not think i was`);

export const plainlyChargedTwice = (clause: Words): boolean =>
  billedTwice(clause) || doubleCharge(clause) || (payment(clause) && twice(clause));

export function mayBeChargedTwice(clause: Words, sentence: Words): boolean {
  if (denies(clause) || ofBatteries(clause) || (failing(sentence) && !taken(sentence))) return false;
  if (billedTwice(clause) || doubleCharge(clause)) return true;
  return money(sentence) && !somethingElse(clause) && [twice, double, ...hints].some((isIn) => isIn(clause));
}

const bill = anyOf(`${BILLED}, charge, charges, bill, invoice, overcharged, my statement, you took`);
const fault =
  affirmed(`wrong, mistake, off, overcharged, too much, too high, extra, strange, error, problem, issue,
  incorrect, unexpected, not right`);
const aTariff = anyOf('rate, rates, fee, fees, exchange, atm, cash, transfer, delivery, shipping, abroad');

export const faultsBill = (clause: Words, sentence: Words): boolean =>
  bill(clause) && fault(clause) && !aTariff(sentence);
