// Code states everything about money, eligibility and actions. The model's words around it may only be courtesy,
// so this looks for signs of any statement at all. It is a filter, and can miss one: docs/evidence.md has the rate.
import type { Evidence } from '../sessions/session';

export const MAX_WORDS_LENGTH = 400;

const anyOf = (stems: string): RegExp =>
  new RegExp(
    `\\b(?:${stems
      .trim()
      .split(/\s*,\s*/)
      .join('|')})`,
  );

const STATEMENTS: Record<string, RegExp> = {
  mentions_money:
    anyOf(`refund, reimburs, repa[iy], credit, money, fund, cash, pay, paid, charg, bill, cost, price, fee\\b, fees, dollar,
    euro, pound, cent\\b, cents, penny, voucher, coupon, discount, compensat, free\\b, gift, waive, balance, account, bank, card\\b, wallet,
    amount, owe, out of pocket, on us\\b, on the house, in full, goodwill, points`),
  judges_eligibility:
    anyOf(`eligib, ineligib, entitle, qualif, cover, approv, authori[sz], den[yi], declin, reject, refus, grant, policy, policies,
    warrant, guarantee, window, valid, exception, allow, permit, prorat, final\\b, cannot, can't, unable, no need, need not, don't need, keep\\b`),
  claims_an_action:
    anyOf(`issu(?:ed|ing), process, sent\\b, send, ship, dispatch, replac, cancel, escalat, arrang, book, schedul, return, label,
    collect, courier, carrier, manager, supervisor, team\\b, colleague, warehouse, sorted, fixed, resolved, settled, done\\b, complete, taken care,
    all set, on (?:its|the) way, under ?way, heading, confirm, revers, already, exchang, swap, switch, reship, resen[dt], posted, mailed,
    en route, chang, updat, edit, amend, modif, adjust, correct, remov, added, address, redirect, rerout, new one, in stock, reserv`),
  explains_a_cause: anyOf(
    'because, due to, caused, owing to, result of, reason, blame, fault\\b, mistake, error, glitch, weather, strike, known issue',
  ),
  makes_a_promise:
    anyOf(`will\\b, won't, shall, going to, promise, assure, expect, should, soon, shortly, today, tomorrow, tonight, within, next\\b,
    days?\\b, hours?\\b, weeks?\\b, (?:mon|tues|wednes|thurs|fri|satur|sun)day, right away, immediately, never happen, \\w+'ll\\b`),
};

/** "I have …", "we are …" and "has been …" report an action, unless they go on as one of these does. */
const REPORT =
  /\b(?:(?:i|we)(?:'ve| have| had|'re| are|'m| am| just)|(?:has|have|'s) been|(?:is|are) (?:now|being)) (?!(?:\w+ )?(?:sorry|glad|grateful|here|happy|read|looked|checked|reviewed|frustrating|disappointing|patient|a |an ))/;

const EARLIER_CONTACT = anyOf('again\\b, last time, previous, earlier, second time, more than once');

/** The kinds of problem in the words; none if they may be sent. */
export function problemsIn(words: string, evidence: Evidence): string[] {
  const text = withoutRecords(words.normalize('NFKC').toLowerCase().replace(/’/g, "'"), evidence);
  const found = {
    too_long: words.length > MAX_WORDS_LENGTH,
    asks_a_question: text.includes('?'),
    // Figures, signs, links, hidden characters and other alphabets.
    not_in_the_evidence: /[^a-z\s.,;!?'"()—–-]|\w\.\w|\b(?:\w[ .-]){3}/.test(text),
    no_earlier_contact: EARLIER_CONTACT.test(text) && (evidence.customer?.contacts ?? []).length === 0,
    ...Object.fromEntries(Object.entries(STATEMENTS).map(([problem, signs]) => [problem, signs.test(text)])),
    reports_an_action: REPORT.test(text),
  };
  return Object.entries(found)
    .filter(([, applies]) => applies)
    .map(([problem]) => problem);
}

/** The customer's own order ids and products may be named, even a "Gift card" or a "Portable charger". */
function withoutRecords(text: string, { orders }: Evidence): string {
  const names = orders
    .flatMap(({ id, items }) => [id, ...items.map(({ name }) => name)])
    .map((name) => name.toLowerCase());
  return names
    .sort((a, b) => b.length - a.length)
    .reduce(
      (rest, name) =>
        rest.replace(new RegExp(`(?<!\\w)${name.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')}(?!\\w)`, 'g'), 'it'),
      text,
    );
}
