import { HOUR, plus } from '@redress/contracts';
import { NOW, given } from '@redress/testing';
import { DEFAULT_RULEBOOK } from './default-rulebook';
import { newestOf, publishRulebook, rulebookStream } from './rulebook-history';
import { setStopSwitch, stopForReview } from './stop-switch';

const wentBack = (at) => (history) => stopForReview(history, { service: 'orders', evidence: 'A sign.', at });
const flip = (stopped, reviewed?) => (history) =>
  setStopSwitch(history, { stopped, note: 'A note.', reviewed });

const running = given(rulebookStream, 'shop').after((history) =>
  publishRulebook(history, DEFAULT_RULEBOOK, 'First.'),
);
const stopped = running.after(wentBack(NOW));

describe('a log that has gone back', () => {
  it('stops payments, and says which and why', () =>
    expect(newestOf(stopped.state)).toMatchObject({
      rulebook: { paymentsStopped: true },
      note: 'The orders log has gone back. A sign.',
    }));

  it('lets them go only after a review', () => {
    expect(stopped.when(flip(false)).refusal).toBe('rollback_unreviewed');
    expect(newestOf(stopped.after(flip(false, true)).state).rulebook.paymentsStopped).toBe(false);
  });

  it('asks for the review even if payments were stopped already', () =>
    expect(running.after(flip(true), wentBack(NOW)).when(flip(false)).refusal).toBe('rollback_unreviewed'));

  it('stops them once, however many signs come before the review', () =>
    expect(stopped.later(HOUR).when(wentBack(plus(NOW, HOUR))).events).toEqual([]));

  describe('after the review', () => {
    const reviewed = stopped.later(HOUR).after(flip(false, true));

    it('is not stopped by an older sign', () => expect(reviewed.when(wentBack(NOW)).events).toEqual([]));

    it('is stopped by a newer one', () =>
      expect(reviewed.when(wentBack(plus(NOW, 2 * HOUR))).types).toEqual(['RulebookPublished']));

    it('needs none to end an ordinary stop', () =>
      expect(reviewed.after(flip(true)).when(flip(false)).refusal).toBeUndefined());
  });
});
