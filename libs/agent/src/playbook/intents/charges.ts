// A repeated charge is paid back with no consent, so the claim needs plain words for both the payment and the fault.
import { affirmed, anyOf, followedBy, places, type Words } from './phrases';
import { isNegated } from './spelling';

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
const shown =
  anyOf(`show, shows, showing, shown, showed, appear, appears, appeared, appearing, listed, see, there,
  pay, processed, posted`);
const repetitions = places(TWICE);
const newSubjects = places('and the, and they, but the, but they, which');
const anotherDeed =
  anyOf(`emailed, wrote, written, phoned, called, messaged, asked, contacted, told, complained, broke,
  broken, stopped, cut out, cuts out, leaked, crashed`);

/** Whether "twice" is said of something close before it, and not of "emailed" or "cut out". */
const twiceAfter =
  (isNamed: (words: Words) => boolean, reach: number) =>
  (words: Words): boolean =>
    repetitions(words).some((at) => {
      const start = newSubjects(words).findLast((each) => each < at) ?? 0;
      const before = (count: number): Words => words.slice(Math.max(start, at - count), at);
      const isOfAnother = anotherDeed(before(3)) && !isNamed(before(2));
      return !isNegated(words, at) && !isOfAnother && isNamed(before(reach));
    });

const paidTwice = twiceAfter(payment, 7);
const twiceOfMoney = twiceAfter((words) => money(words) || shown(words), 8);
const twiceThenBilled = followedBy(TWICE, `${CHARGES}, ${TAKEN}, my statement, my card, my account`, 2);
const double = affirmed(DOUBLE);
const billedTwice = twiceAfter(affirmed(BILLED), 7);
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
  billedTwice(clause) || doubleCharge(clause) || paidTwice(clause);

export function mayBeChargedTwice(clause: Words, sentence: Words): boolean {
  if (denies(clause) || ofBatteries(clause) || (failing(sentence) && !taken(sentence))) return false;
  if (billedTwice(clause) || doubleCharge(clause)) return true;
  return (
    money(sentence) &&
    !somethingElse(clause) &&
    [twiceOfMoney, twiceThenBilled, double, ...hints].some((isIn) => isIn(clause))
  );
}

const bill = anyOf(`${BILLED}, charge, charges, bill, invoice, overcharged, my statement, you took`);
const fault =
  affirmed(`wrong, mistake, off, overcharged, too much, too high, extra, strange, error, problem, issue,
  incorrect, unexpected, not right`);
const aTariff = anyOf('rate, rates, fee, fees, exchange, atm, cash, transfer, delivery, shipping, abroad');

export const faultsBill = (clause: Words, sentence: Words): boolean =>
  bill(clause) && fault(clause) && !aTariff(sentence);
