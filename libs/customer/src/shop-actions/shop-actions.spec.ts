import { DAY, HOUR, termsOf } from '@redress/contracts';
import { meetDeadline } from '../cases/deadlines';
import {
  ADDRESS,
  QUOTES,
  answers,
  approved,
  asksShop,
  causes,
  dataOf,
  lastWords,
  ofQuote,
  paid,
  seen,
  shopSays,
  templatesSent,
} from '../cases/case.suite';
import { confirmedAddress, reportSentAnyway } from './shop-actions';

const { credit, edit, address, ownAddress } = QUOTES;
const waiting = (quote) => approved(quote).after(asksShop());
const standing = (story) => [seen(story).status, seen(story).offers[0].status];

describe('a shop action', () => {
  it('waits for the shop, and stalls only well past its deadline', () => {
    expect(templatesSent(waiting(credit))).toContain('shop_asked');
    expect(standing(waiting(credit))).toEqual(['awaiting_staff', 'under_way']);
    expect(
      waiting(credit)
        .later(2 * DAY)
        .when(meetDeadline).events,
    ).toEqual([]);
    expect(
      causes(
        waiting(credit)
          .later(2 * DAY + HOUR)
          .when(meetDeadline),
      ),
    ).toEqual(['no_answer_in_time']);
  });

  it('is told as done once, when the shop says so', () => {
    const done = waiting(credit).after(shopSays('done'));
    expect([templatesSent(done), standing(done)]).toEqual([['shop_credited'], ['resolved', 'done']]);
    expect(done.when(shopSays('done')).events).toEqual([]);
  });

  it('is followed by the refund of its difference', () => {
    const done = waiting(edit).after(shopSays('done'));
    expect([templatesSent(done), standing(done)]).toEqual([
      ['shop_edited', 'difference_follows'],
      ['working', 'under_way'],
    ]);
    expect(standing(done.after(paid(edit)))).toEqual(['resolved', 'done']);
  });

  it("promises no difference whose receipt has overtaken the shop's answer", () => {
    const overtaken = approved(edit).after(paid(edit), asksShop());
    expect([templatesSent(overtaken), seen(overtaken).status]).toEqual([[], 'working']);
    const done = overtaken.after(shopSays('done'));
    expect([templatesSent(done), standing(done)]).toEqual([['shop_edited'], ['resolved', 'done']]);
  });

  it.each([
    ['refused', 'failed'],
    ['overdue', 'in_doubt'],
  ])("goes to a person when %s, with the shop's note for them alone", (outcome, status) => {
    const story = waiting(edit).after(shopSays(outcome, { personal: { text: 'Packed already' } }));
    expect(dataOf(story, 'TicketOpened')).toMatchObject({
      cause: `shop_${outcome}`,
      personal: { note: 'Packed already' },
    });
    expect(standing(story)).toEqual(['handed_off', status]);
    expect(lastWords(story)).toContain('The difference of 10.00 USD has not been refunded');
    expect(lastWords(story)).not.toContain('Packed');
  });

  it('tells a late "done", and leaves the difference to a person', () => {
    const story = waiting(edit).after(shopSays('overdue'), shopSays('done', { late: true }));
    expect(templatesSent(story).slice(0, 2)).toEqual(['shop_edited', 'difference_not_refunded']);
    expect(causes(story)).toEqual(['shop_overdue', 'shop_answered_late']);
  });

  it('cannot be withdrawn, and says so to a withdrawal that it overtook', () => {
    const declines = answers({ decision: 'decline', terms: termsOf(credit) });
    expect(waiting(credit).when(declines).refusal).toBe('already_authorized');
    expect(templatesSent(approved(credit).after(declines, asksShop()))[0]).toBe(
      'remedy_too_late_to_withdraw',
    );
  });

  it("changes the customer's own address only when that is done", () => {
    const after = (quote, outcome) =>
      confirmedAddress(waiting(quote).state, { ...ofQuote, kind: 'change_address', outcome });
    expect([after(ownAddress, 'done'), after(ownAddress, 'refused'), after(address, 'done')]).toEqual([
      ADDRESS,
      undefined,
      undefined,
    ]);
  });

  it('opens a ticket for an order that was sent anyway', () =>
    expect(
      causes(waiting(edit).after(shopSays('done'), (state) => reportSentAnyway(state, ofQuote))),
    ).toEqual(['sent_anyway']));
});
