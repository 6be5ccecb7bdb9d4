import { deserialize, serialize } from 'node:v8';
import { DAY, MINUTE, plus } from '@redress/contracts';
import { NOW, aQuote, daysBefore } from '@redress/testing';
import { Figures } from './figures';

const quote = aQuote({ reason: 'DEFECTIVE' });
const offered = ['OfferShown', { quote }];
const refund = (status) => [
  'RefundNoted',
  { quoteId: quote.id, refund: { id: 'r1', amount: 8640, currency: 'USD', status } },
];
const resolved = ['CaseConcluded', { status: 'resolved' }];
const handedOff = (cause) => ['TicketOpened', { ticketId: 't1', kind: 'handoff', cause }];
const withPerson = ['CaseConcluded', { status: 'handed_off' }];
const closed = (ticketId = 't1') => ['TicketClosed', { ticketId }, 'operator:sam'];
const wrote = ['TurnRequested', {}];
const lapsed = ['CaseLapsed', {}];
const shopAction = (status) => ['ShopActionNoted', { quoteId: quote.id, kind: 'ship', status }];
const REFUNDED = [offered, refund('pending'), resolved];

/** `restarted` hears what `figures` hears, but is saved and loaded again after every event. */
let figures, restarted, cases;

beforeEach(() => {
  cases = 0;
  [figures, restarted] = [new Figures(), new Figures()];
  tell('forgetOldDays', NOW);
});

afterEach(() => expect(restarted.overview(90, NOW)).toEqual(figures.overview(90, NOW)));

function tell(method, news) {
  for (const each of [figures, restarted]) each[method](news);
  restarted = Figures.from(deserialize(serialize(restarted.state())));
}

function play(story, { openedAt = NOW, stepMs = MINUTE } = {}) {
  const caseId = `case_${++cases}`;
  [['CaseOpened', {}], ...story].forEach(([type, data, actor = 'redress:customer'], i) =>
    tell('hearCustomer', { type, data: { caseId, ...data }, actor, time: plus(openedAt, i * stepMs) }),
  );
}

it.each([
  ['a refund that the gateway accepted', 'verified', REFUNDED],
  ['a refund whose news overtook its offer', 'verified', [refund('pending'), offered, resolved]],
  ['a remedy that the shop confirmed', 'verified', [offered, shopAction('done'), resolved]],
  ['a remedy that the shop has yet to confirm', 'open', [offered, shopAction('pending')]],
  ['thanks after a refund', 'verified', [...REFUNDED, wrote, resolved]],
  [
    'a handoff that staff answered and closed',
    'verified',
    [handedOff('needs_review'), withPerson, ['MessageAdded', { from: 'staff' }], closed(), resolved],
  ],
  [
    'a failed refund whose ticket was closed unanswered',
    'unverified',
    [...REFUNDED, refund('failed'), handedOff('refund_failed'), closed(), resolved],
  ],
  ['a draft that staff closed unsent', 'unverified', [handedOff('shadow_mode'), closed(), resolved]],
  [
    'a draft that staff answered',
    'verified',
    [handedOff('shadow_mode'), ['MessageAdded', { from: 'staff' }], closed(), resolved],
  ],
  ['an answer and then silence', 'unverified', [wrote, resolved]],
  ['an offer that nobody took', 'unverified', [offered, resolved]],
  ['a question that lapsed', 'unverified', [wrote, lapsed, resolved]],
  ['a question that lapsed after a refund', 'unverified', [...REFUNDED, wrote, lapsed, resolved]],
  [
    'a side ticket that staff closed',
    'unverified',
    [['TicketOpened', { ticketId: 't2', kind: 'review' }], resolved, closed('t2')],
  ],
  ['a refund of unknown outcome', 'open', [offered, refund('unknown')]],
  [
    'a refund that failed later',
    'open',
    [...REFUNDED, refund('failed'), handedOff('refund_failed'), withPerson],
  ],
  ['a case that was reopened', 'open', [...REFUNDED, wrote]],
])('counts %s as %s', (_, standing, story) => {
  play(story);
  expect(figures.overview(1, NOW).cases).toMatchObject({
    opened: 1,
    ...{ verified: 0, unverified: 0, open: 0, [standing]: 1 },
  });
});

it('counts the refund for a part of a return', () => {
  const split = ['OfferSplit', { quoteId: quote.id, part: { ...quote, id: 'part' }, rest: quote }];
  play([offered, split, ['RefundNoted', { ...refund('pending')[1], quoteId: 'part' }]]);
  expect(figures.overview(1, NOW).refunds).toMatchObject([{ reason: 'DEFECTIVE', count: 1 }]);
});

it('counts a refund once when it settles, and takes it back when it fails', () => {
  play([...REFUNDED, refund('succeeded')]);
  play([...REFUNDED, refund('failed'), handedOff('refund_failed'), withPerson]);
  expect(figures.overview(1, NOW)).toMatchObject({
    refunds: [{ reason: 'DEFECTIVE', currency: 'USD', count: 1, amount: 8640 }],
    handoffs: [{ cause: 'refund_failed', count: 1 }],
    cases: { handedOff: 1 },
    timeToResolve: { medianMs: 2 * MINUTE, p90Ms: 2 * MINUTE },
  });
});

it('times verified resolutions only', () => {
  play([wrote, resolved], { stepMs: DAY });
  expect(figures.overview(1, NOW).timeToResolve).toBeUndefined();
  for (let seconds = 10; seconds > 0; seconds--) play(REFUNDED, { stepMs: seconds * 500 });
  expect(figures.overview(1, NOW).timeToResolve).toEqual({ medianMs: 5000, p90Ms: 9000 });
});

it('counts a case on the day that it opened, and forgets it after 90 days', () => {
  for (const days of [0, 2, 89, 90]) play(REFUNDED, { openedAt: daysBefore(days), stepMs: DAY });
  expect(figures.overview(3, NOW).perDay.map(({ day, verified }) => [day, verified])).toEqual([
    ['2026-09-09', 1],
    ['2026-09-10', 0],
    ['2026-09-11', 1],
  ]);
  expect(figures.overview(90, NOW).cases.opened).toBe(3);
  tell('forgetOldDays', plus(NOW, DAY));
  expect(figures.state().cases.keys).toEqual(['case_1', 'case_2']);
  expect(figures.overview(90, NOW).cases.opened).toBe(2);
});

it('lists an incident until it is closed, however old it is', () => {
  const data = { ticketId: 't9', caseId: 'case_0', failure: { kind: 'defect', sku: 'KETTLE' } };
  tell('hearCustomer', { type: 'IncidentOpened', data, time: daysBefore(200) });
  expect(figures.overview(1, NOW).incidents).toMatchObject([{ sentence: expect.stringContaining('KETTLE') }]);
  tell('hearCustomer', { type: 'IncidentClosed', data: { ticketId: 't9' }, time: NOW });
  expect(figures.overview(1, NOW).incidents).toEqual([]);
});

const agent = (type, data, time = NOW) =>
  tell('hearAgent', { type, data: { caseId: 'k', turn: 1, ...data }, time });

describe('takeovers', () => {
  const takeovers = (days = 1) => figures.overview(days, NOW).takeovers;

  it("are absent where only the playbook and a shop's own agent took turns", () => {
    agent('StepTaken', { planner: 'playbook' });
    agent('TurnStarted', { turn: 2, leftOpenUntil: NOW });
    agent('PlaybookTookOver', { turn: 2, cause: 'out_of_time' });
    expect(takeovers()).toBeUndefined();
  });

  it('are a share of the turns given to the model, however many steps it took in each', () => {
    for (const turn of [1, 1, 1, 2, 2]) agent('StepTaken', { turn, planner: 'model' });
    agent('PlaybookTookOver', { turn: 2, cause: 'repeated_itself' });
    for (const caseId of ['l', 'm']) agent('PlaybookTookOver', { caseId, cause: 'a_newer_cause' });
    expect(takeovers()).toEqual({
      modelTurns: 4,
      count: 3,
      causes: [
        { cause: 'a_newer_cause', count: 2 },
        { cause: 'repeated_itself', count: 1 },
      ],
    });
  });

  it("keep the provider's newest error for each cause", () => {
    const cause = 'model_http_400';
    agent('PlaybookTookOver', { turn: 1, cause, providerError: { code: 'old', param: 'a' } }, daysBefore(2));
    agent('PlaybookTookOver', { turn: 2, cause, providerError: { code: 'new' } }, daysBefore(1));
    agent('PlaybookTookOver', { turn: 3, cause });
    expect(takeovers(3).causes).toEqual([{ cause, count: 3, providerError: { code: 'new' } }]);
  });

  it('count on the day of their turn', () => {
    agent('StepTaken', { planner: 'model' }, daysBefore(1));
    agent('PlaybookTookOver', { cause: 'model_timed_out' });
    expect([takeovers(1), takeovers(2)]).toMatchObject([undefined, { modelTurns: 1, count: 1 }]);
  });
});

it('dates an outage of the direction from its first step, however old, until a pull succeeds', () => {
  const kyno = { source: 'kyno', key: 'support', version: 3 };
  const outageAfterStep = (direction, time) => {
    agent('StepTaken', { planner: 'playbook', direction }, time);
    return figures.overview(1, NOW).directionOutage;
  };
  expect(outageAfterStep(kyno, daysBefore(201))).toBeUndefined();
  outageAfterStep({ ...kyno, lastKnown: true }, daysBefore(200));
  expect(outageAfterStep({ ...kyno, lastKnown: true })).toEqual({ ...kyno, since: daysBefore(200) });
  expect(outageAfterStep({ ...kyno, key: 'other', lastKnown: true })).toMatchObject({ since: NOW });
  expect(outageAfterStep(kyno)).toBeUndefined();
});
