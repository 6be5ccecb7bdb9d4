import {
  isAnsweredTopic,
  isFinalDenial,
  sameData,
  type Claim,
  type Offer,
  type Opening,
} from '@redress/contracts';
import type { AgentSession } from '../sessions/session';
import type { PlannedCalls } from '../sessions/steps';
import { MAX_CHOICES } from '../questions/choices';
import { MAX_ISSUE_LENGTH, hasRoomFor } from '../tools/side-tools';
import { canReport } from '../tools/status-reports';
import type { ToolName } from '../tools/toolbox';
import { isSameClaim } from './claims';
import { settingOf, type Setting } from './draft';
import { isSignOff, isSmallTalk, needsNothing } from './courtesy';
import { guessesIn } from './guessing/guesses';
import { isDealtWithBy } from './left-over';
import { issuesOf } from './parsing';
import { askedToGoOn, differsFrom, isYesIf } from './open-offer';
import type { Issue } from './reading/issues';
import { wordsOf } from './reading/words';
import { forTopic, referralAtOnce, referralFor, type Referral } from './referrals';
import { isHandled, needsStaff, reasonOf } from './subjects';
import { understand } from './understanding';
import { claimBehind } from './wishes';

type Move = [tool: ToolName, args: object];

const FINISH: Move = ['finish', {}];
/** The score from which a guess is worth a second question. */
const LIKELY = 0.4;

/** The planner that needs no model. What it cannot account for, it asks about, and then it hands off. */
export function planByPlaybook(session: AgentSession): PlannedCalls {
  const step = session.turn.steps.length + 1;
  return {
    planner: 'playbook',
    calls: movesFor(settingOf(session)).map(([tool, args], i) => ({
      id: `step_${step}_${i + 1}`,
      tool,
      arguments: JSON.stringify(args),
    })),
  };
}

const handOff = (referral: Referral): Move[] => [['create_ticket', referral]];

function movesFor(setting: Setting): Move[] {
  const { session, messages } = setting;
  const { turn, proposed, earlier } = session;
  if (turn.postponedHandoff) return pursue(session, { reason: 'DUPLICATE_CHARGE' }, {});
  const { issues = [], text, deferred, picked, complaint } = messages.at(-1) ?? {};
  const isConditional = turn.openOffer !== undefined && isYesIf(text);
  const referral = referralAtOnce(setting) ?? (isConditional ? undefined : referralFor(setting));
  if (referral) return handOff(referral);
  const isOfOffer =
    turn.openOffer !== undefined && messages.length > 1 && messages.slice(0, -1).every(askedToGoOn);
  if (isConditional || (isOfOffer && picked)) return [FINISH];
  const isUnprompted =
    (messages.length === 1 || isOfOffer) && (deferred ?? picked ?? complaint) === undefined;
  if (turn.withManager) return whileManagerDecides(session, issues, proposed);
  const beside = turn.openOffer && isUnprompted && besideOffer(session, turn.openOffer, issues);
  if (beside) return beside;
  const isClosing = isUnprompted && !turn.openOffer && earlier.length > 0 && issues.every(isSignOff);
  if (needsNothing(messages) || isClosing) return [FINISH];
  return nextMoves(setting);
}

const defer = ({ text }: Issue): Move => ['defer_issue', { text: text.slice(0, MAX_ISSUE_LENGTH) }];

const setAside = (session: AgentSession, issues: readonly Issue[]): Move[] =>
  hasRoomFor(session, issues.length) ? [...issues.map(defer), FINISH] : handOff({ cause: 'needs_review' });

/** A change to an order cannot wait, since the order would ship. */
const isPressing = ({ subjects: [subject] }: Issue): boolean =>
  subject === 'CANCEL' || subject === 'change_order' || subject === 'change_address';

/** The agent makes no new claim meanwhile. */
function whileManagerDecides(session: AgentSession, issues: readonly Issue[], pending?: Offer): Move[] {
  const raised = issues
    .filter(({ subjects: [subject] }) => subject !== undefined && !isAnsweredTopic(subject))
    .filter((issue) => !pending || differsFrom(pending, issue, session));
  return raised.some(isPressing) ? handOff({ cause: 'needs_review' }) : setAside(session, raised);
}

/** Words that raise nothing new make no claim. "The lamp is broken too" waits, since a claim would close it. */
function besideOffer(session: AgentSession, offer: Offer, issues: readonly Issue[]): Move[] | undefined {
  const raised = issues.filter((issue) => differsFrom(offer, issue, session));
  const canWait = (issue: Issue): boolean =>
    issue.isClear &&
    issue.tags.includes('also') &&
    reasonOf(issue.subjects[0], session) !== undefined &&
    !isPressing(issue) &&
    !isDealtWithBy(offer, issue);
  return raised.every(canWait) ? setAside(session, raised) : undefined;
}

function nextMoves(setting: Setting): Move[] {
  const { session, messages } = setting;
  const { turn, evidence } = session;
  const understood = understand(setting);
  const claim = 'claim' in understood ? understood.claim : undefined;
  const tone = { opening: openingFor(messages.at(-1)?.issues ?? [], claim) };
  if ('claim' in understood)
    return turn.openOffer && isSameClaim(claimBehind(turn.openOffer), understood.claim, session)
      ? [FINISH]
      : pursue(session, understood.claim, tone);
  if ('refer' in understood) return handOff(forTopic(understood.refer));

  const orderIds = understood.orders.map(({ id }) => id).slice(0, MAX_CHOICES);
  if ('answer' in understood) {
    const { answer: topic, orders } = understood;
    const saysReturnCame = issuesOf(messages).some(({ subjects }) => subjects.includes('return'));
    const among = orders.length > 0 ? orders : evidence.orders;
    const awaitsReturn = among.some(({ status }) => status === 'RETURN_REQUESTED');
    if (!canReport(session, topic, orders) || (saysReturnCame && awaitsReturn))
      return handOff({ cause: 'needs_review', topic });
    return [['report_status', { about: topic.replace('_status', ''), orderIds, ...tone }]];
  }
  if (understood.ask !== 'what_is_wrong' && evidence.orders.length === 0)
    return handOff({ cause: 'no_orders' });
  if (understood.ask === 'what_is_wrong' && isOffTheMenu(setting))
    return handOff({ cause: 'not_understood' });
  const isGreeting = messages.every(
    ({ issues, picked, complaint }) => !(picked ?? complaint) && issues.every(isSmallTalk),
  );
  return [['ask_customer', { question: isGreeting ? 'how_can_i_help' : understood.ask, orderIds, ...tone }]];
}

/** How a reply begins. It changes no decision. */
function openingFor(issues: readonly Issue[], claim?: Claim): Opening | undefined {
  if (issues.some(({ tags }) => tags.includes('ignored'))) return 'contacted_before';
  if (issues.some(({ tags }) => tags.includes('upset'))) return 'frustration';
  const isOurFault =
    claim && !['CANCEL', 'CHANGED_MIND', 'CHANGE_ORDER', 'CHANGE_ADDRESS'].includes(claim.reason);
  return isOurFault ? 'sorry' : undefined;
}

/** The customer has seen the choices and written instead. Unless that is a new try at something handled here, they get a person. */
function isOffTheMenu({ session, messages }: Setting): boolean {
  const last = messages.at(-1);
  if (!last || last.picked || messages.length === 1) return false;
  const plain = (text = ''): string => wordsOf(text).join(' ');
  if (messages.slice(0, -1).some(({ text }) => plain(text) === plain(last.text))) return true;
  if (last.issues.some(({ isPlain, mentions }) => isPlain && mentions.length > 0)) return false;
  const [first, overall] = [messages.slice(0, 1), messages].map(
    (some) => guessesIn(some).find(({ score }) => score >= LIKELY)?.subject,
  );
  return needsStaff(first, session) || (!isHandled(overall, session) && overall !== 'thanks');
}

function pursue({ turn }: AgentSession, claim: Claim, tone: object): Move[] {
  const ruling = turn.rulings.at(-1);
  if (!ruling || !sameData(ruling.claim, claim)) return [['check_refund_policy', claim]];
  const { quote, exceptionFor = [], denial } = ruling;
  if (!quote) return denial && isFinalDenial(denial.code) ? [FINISH] : handOff({ cause: 'needs_review' });
  const because = (rationale: string): object => ({ quoteId: quote.id, rationale, ...tone });
  if (exceptionFor.length === 0)
    return [['propose_refund', because(`The ${claim.reason} rule covers the claim.`)]];
  const rationale = `The records meet the ${claim.reason} rule, but a manager must approve the claim.`;
  return [...groundwork(claim), ['request_exception', because(rationale)]];
}

/** The records are read before a manager is asked. */
function groundwork({ orderId, reason }: Claim): Move[] {
  const ofCase: Move[] = [
    ['search_policy', { reason }],
    ['read_contacts', {}],
  ];
  if (orderId === undefined) return [['list_charges', {}], ...ofCase];
  return [['get_order', { orderId }], ['read_shipments', { orderId }], ...ofCase];
}
