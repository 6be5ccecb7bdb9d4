import { isFinalDenial, sameData, type Claim, type Offer } from '@redress/contracts';
import type { Inquiry } from '../inquiries/inquiry';
import type { Plan } from '../inquiries/steps';
import { MAX_CHOICES } from '../questions/choices';
import { MAX_ISSUE_LENGTH, hasRoomFor } from '../tools/asides';
import { isSameClaim } from '../tools/objections';
import { canReport } from '../tools/status-reports';
import type { ToolName } from '../tools/toolbox';
import { settingOf, type Setting } from './draft';
import { isSignOff, isSmallTalk, needsNothing } from './courtesy';
import { guessesIn, type Guess } from './guessing/guesses';
import { differsFrom } from './left-over';
import { askedToGoOn, mayAddTo } from './open-offer';
import { hasTag, type Issue } from './reading/issues';
import { wordsOf } from './reading/words';
import { referralAtOnce, referralFor, type Referral } from './referrals';
import { asReason, isForStaff, isHandled } from './subjects';
import { isYesIf, openingFor, opensWithNo } from './tone';
import { understand, type Understanding } from './understanding';

type Move = [tool: ToolName, args: object];

const FINISH: Move = ['finish', {}];
/** The score from which a guess is worth a second question. */
const LIKELY = 0.4;

/** The planner that needs no model. What it cannot account for, it asks about, and then it hands off. */
export function planByPlaybook(inquiry: Inquiry): Plan {
  const step = inquiry.turn.steps.length + 1;
  return {
    planner: 'playbook',
    calls: movesFor(settingOf(inquiry)).map(([tool, args], i) => ({
      id: `step_${step}_${i + 1}`,
      tool,
      arguments: JSON.stringify(args),
    })),
  };
}

const handOff = (referral: Referral): Move[] => [['create_ticket', referral]];

function movesFor(setting: Setting): Move[] {
  const { inquiry, matter } = setting;
  const { turn, proposed, earlier } = inquiry;
  if (turn.postponedHandoff) return pursue(inquiry, { reason: 'DUPLICATE_CHARGE' }, {});
  const { issues = [], text = '', deferred, picked, complaint } = matter.at(-1) ?? {};
  const isConditional = turn.openOffer !== undefined && isYesIf(text);
  const referral =
    referralAtOnce(inquiry, matter) ?? (isConditional ? undefined : referralFor(inquiry, matter));
  if (referral) return handOff(referral);
  if (isConditional) return [FINISH];
  const isOfOffer =
    turn.openOffer !== undefined && matter.length > 1 && matter.slice(0, -1).every(askedToGoOn);
  if (isOfOffer && picked) return [FINISH];
  const isUnprompted = (matter.length === 1 || isOfOffer) && (deferred ?? picked ?? complaint) === undefined;
  if (turn.withManager) return whileManagerDecides(inquiry, issues, proposed);
  const beside = turn.openOffer && isUnprompted && besideOffer(inquiry, turn.openOffer, issues, text);
  if (beside) return beside;
  const isClosing = isUnprompted && !turn.openOffer && earlier.length > 0 && issues.every(isSignOff);
  if (needsNothing(matter) || isClosing) return [FINISH];
  return nextMoves(setting, understand(setting));
}

const defer = ({ text }: Issue): Move => ['defer_issue', { text: text.slice(0, MAX_ISSUE_LENGTH) }];

const setAside = (inquiry: Inquiry, issues: readonly Issue[]): Move[] =>
  hasRoomFor(inquiry, issues.length) ? [...issues.map(defer), FINISH] : handOff({ cause: 'needs_review' });

const isCancellation = ({ subjects }: Issue): boolean => subjects[0] === 'CANCEL';

/** The agent makes no new claim meanwhile. A cancellation cannot wait, since the order would ship. */
function whileManagerDecides(inquiry: Inquiry, issues: readonly Issue[], pending?: Offer): Move[] {
  const raised = issues.filter(
    (issue) => asReason(issue.subjects[0]) && (!pending || differsFrom(pending, issue, inquiry)),
  );
  return raised.some(isCancellation)
    ? handOff({ cause: 'needs_review', topic: 'cancellation' })
    : setAside(inquiry, raised);
}

/** Words that raise nothing new make no claim. "The lamp is broken too" waits, since a claim would close it. */
function besideOffer(
  inquiry: Inquiry,
  offer: Offer,
  issues: readonly Issue[],
  text: string,
): Move[] | undefined {
  const raised = issues.filter(
    (issue) => differsFrom(offer, issue, inquiry) || mayAddTo(offer, issue, inquiry.evidence.orders),
  );
  if (raised.length === 0) return opensWithNo(text) ? handOff({ cause: 'offer_declined' }) : [FINISH];
  const canWait = raised.every(
    (issue) =>
      issue.isClear &&
      differsFrom(offer, issue, inquiry) &&
      hasTag(issue, 'also') &&
      asReason(issue.subjects[0]) &&
      !isCancellation(issue),
  );
  return canWait ? setAside(inquiry, raised) : undefined;
}

function nextMoves(setting: Setting, understood: Understanding): Move[] {
  const { inquiry, matter } = setting;
  const { turn, evidence } = inquiry;
  const said = matter.findLast(({ picked }) => !picked)?.text ?? '';
  const tone = openingFor(
    matter.at(-1)?.picked ? '' : said,
    'claim' in understood ? understood.claim.reason : undefined,
  );
  if ('claim' in understood)
    return turn.openOffer && isSameClaim(turn.openOffer, understood.claim, inquiry)
      ? [FINISH]
      : pursue(inquiry, understood.claim, tone);

  const orderIds = understood.orders.map(({ id }) => id).slice(0, MAX_CHOICES);
  if ('answer' in understood) {
    const { answer: topic, orders } = understood;
    const saysReturnCame = matter.some(({ issues }) =>
      issues.some(({ subjects }) => subjects.includes('return')),
    );
    const awaitsReturn = (orders.length > 0 ? orders : evidence.orders).some(
      ({ status }) => status === 'RETURN_REQUESTED',
    );
    if (!canReport(inquiry, topic, orders) || (saysReturnCame && awaitsReturn))
      return handOff({ cause: 'needs_review', topic });
    return [['report_status', { about: topic.replace('_status', ''), orderIds, ...tone }]];
  }
  if (understood.ask !== 'what_is_wrong' && evidence.orders.length === 0)
    return handOff({ cause: 'no_orders' });
  if (understood.ask === 'what_is_wrong' && isOffTheMenu(setting))
    return handOff({ cause: 'not_understood' });
  const isGreeting = matter.every(
    ({ issues, picked, complaint }) => !(picked ?? complaint) && issues.every(isSmallTalk),
  );
  return [['ask_customer', { question: isGreeting ? 'how_can_i_help' : understood.ask, orderIds, ...tone }]];
}

/** The customer has seen the choices and written instead. Unless that is a new try at something handled here, they get a person. */
function isOffTheMenu({ matter }: Setting): boolean {
  const last = matter.at(-1);
  if (!last || last.picked || matter.length === 1) return false;
  const plain = (text = ''): string => wordsOf(text).join(' ');
  if (matter.slice(0, -1).some(({ text }) => plain(text) === plain(last.text))) return true;
  const [[first], [newest], [overall]] = [
    guessesIn(matter.slice(0, 1)),
    guessesIn([last]),
    guessesIn(matter),
  ];
  const seems = (is: (subject: string) => boolean, guess?: Guess): boolean =>
    guess !== undefined && guess.score >= LIKELY && is(guess.subject);
  if (
    last.issues.some(({ isPlain, clauses }) => isPlain && clauses.some(({ mentions }) => mentions.length > 0))
  )
    return false;
  const mayBeHandled = (subject: string): boolean => isHandled(subject) || subject === 'thanks';
  return (
    seems(isForStaff, first) ||
    seems(isForStaff, overall) ||
    !(seems(isHandled, newest) || seems(mayBeHandled, overall))
  );
}

function pursue({ turn }: Inquiry, claim: Claim, tone: object): Move[] {
  const ruling = turn.rulings.at(-1);
  if (!ruling || !sameData(ruling.claim, claim)) return [['check_refund_policy', claim]];
  const { quote, exceptionFor = [], denial } = ruling;
  if (!quote) return denial && isFinalDenial(denial.code) ? [FINISH] : handOff({ cause: 'needs_review' });
  if (exceptionFor.length === 0)
    return [
      [
        'propose_refund',
        { quoteId: quote.id, rationale: `The ${claim.reason} rule covers the claim.`, ...tone },
      ],
    ];
  const rationale = `The records meet the ${claim.reason} rule, but it needs an exception for: ${exceptionFor.join(', ')}.`;
  return [...groundwork(claim), ['request_exception', { quoteId: quote.id, rationale, ...tone }]];
}

/** The records are read before a manager is asked. */
function groundwork({ orderId, reason }: Claim): Move[] {
  const ofOrder: Move[] =
    orderId === undefined
      ? [['list_charges', {}]]
      : [
          ['get_order', { orderId }],
          ['read_shipments', { orderId }],
        ];
  return [...ofOrder, ['search_policy', { reason }], ['read_contacts', {}]];
}
