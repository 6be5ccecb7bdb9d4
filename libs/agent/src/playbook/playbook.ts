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
import { MAX_ISSUE_LENGTH } from '../tools/side-tools';
import { canReport } from '../tools/status-reports';
import type { ToolName } from '../tools/toolbox';
import { isSameClaim } from './claims';
import { candidatesFor, settingOf, type Setting } from './draft';
import { isDealtWithBy } from './coverage';
import { isSignOff, isSmallTalk, needsNothing } from './courtesy';
import { guessesIn } from './guessing/guesses';
import { askedToGoOn, differsFrom, isYesIf } from './open-offer';
import { has } from './reading/clauses';
import type { Passage } from './reading/passages';
import { wordsOf } from './reading/words';
import { forTopic, furtherReferral, referralAtOnce, type Referral } from './referrals';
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
  if (turn.postponedHandoff) return pursue(session, { reason: 'DUPLICATE_CHARGE' });
  const [{ said, deferred, picked, complaint }, ...before] = messages;
  const isConditional = turn.openOffer !== undefined && isYesIf(said.text);
  const referral = referralAtOnce(setting) ?? (isConditional ? undefined : furtherReferral(setting));
  if (referral) return handOff(referral);
  if (isConditional) return [FINISH];
  const { subject, isInDoubt } = setting.draft;
  // A request for staff waits for neither an offer nor a manager.
  if (subject && said.subjects.includes(subject) && needsStaff(subject, session) && !isInDoubt)
    return nextMoves(setting);
  if (turn.withManager) return whileManagerDecides(session, said, proposed);
  const offer = before.every(askedToGoOn) ? turn.openOffer : undefined;
  if ((offer && picked && before.length > 0) || needsNothing(messages)) return [FINISH];
  if ((deferred ?? picked ?? complaint) !== undefined) return nextMoves(setting);
  if (offer && !differsFrom(offer, said, session)) return [FINISH];
  if (offer && canWait(said, session) && !isDealtWithBy(offer, said)) return setAside(said);
  const isClosing = !turn.openOffer && before.length === 0 && earlier.length > 0 && isSignOff(said);
  return isClosing ? [FINISH] : nextMoves(setting);
}

const setAside = ({ text }: Passage): Move[] =>
  text.length > MAX_ISSUE_LENGTH ? handOff({ cause: 'needs_review' }) : [['defer_issue', { text }], FINISH];

/** A change to an order cannot wait, since the order would ship. */
const isPressing = ({ subjects }: Passage): boolean =>
  subjects.some((each) => each === 'CANCEL' || each === 'change_order' || each === 'change_address');

/** "The lamp is broken too" waits for the open offer, since a claim would close it. */
const canWait = (said: Passage, session: AgentSession): boolean =>
  said.isClear && has(said, 'also') && reasonOf(said.subjects[0], session) !== undefined && !isPressing(said);

/** The agent makes no new claim meanwhile. */
function whileManagerDecides(session: AgentSession, said: Passage, pending?: Offer): Move[] {
  const raised = said.isOneThing ? said.subjects.slice(0, 1) : said.subjects;
  if (raised.every(isAnsweredTopic) || (pending && !differsFrom(pending, said, session))) return [FINISH];
  return isPressing(said) ? handOff({ cause: 'needs_review' }) : setAside(said);
}

function nextMoves(setting: Setting): Move[] {
  const { session, messages, draft } = setting;
  const { turn, evidence } = session;
  const understood = understand(setting);
  if ('refer' in understood) return handOff(forTopic(understood.refer));
  if ('claim' in understood) {
    const { claim } = understood;
    const isOffered = turn.openOffer && isSameClaim(claimBehind(turn.openOffer), claim, session);
    return isOffered ? [FINISH] : pursue(session, claim, openingFor(messages[0].said, claim));
  }
  const opening = openingFor(messages[0].said);
  if ('answer' in understood) {
    const { answer: topic, orders } = understood;
    const saysReturnCame = messages.some(({ said }) => said.subjects.includes('return'));
    const awaitsReturn = candidatesFor(draft, session).some(({ status }) => status === 'RETURN_REQUESTED');
    if (!canReport(session, topic, orders) || (saysReturnCame && awaitsReturn))
      return handOff({ cause: 'needs_review', topic });
    const orderIds = orders.map(({ id }) => id).slice(0, MAX_CHOICES);
    return [['report_status', { about: topic.replace('_status', ''), orderIds, opening }]];
  }
  if (understood.ask !== 'what_is_wrong' && evidence.orders.length === 0)
    return handOff({ cause: 'no_orders' });
  if (understood.ask === 'what_is_wrong' && isOffTheMenu(setting))
    return handOff({ cause: 'not_understood' });
  const isGreeting = messages.every(({ said }) => said.text !== '' && isSmallTalk(said));
  return [['ask_customer', { question: isGreeting ? 'how_can_i_help' : understood.ask, opening }]];
}

/** How a reply begins. It changes no decision. */
function openingFor(said: Passage, claim?: Claim): Opening | undefined {
  if (has(said, 'ignored')) return 'contacted_before';
  if (has(said, 'upset')) return 'frustration';
  const isOurFault =
    claim && !['CANCEL', 'CHANGED_MIND', 'CHANGE_ORDER', 'CHANGE_ADDRESS'].includes(claim.reason);
  return isOurFault ? 'sorry' : undefined;
}

/** The customer has seen the choices and written instead. Unless that is a new try at something handled here, they get a person. */
function isOffTheMenu({ session, messages }: Setting): boolean {
  const [{ said, picked }, ...before] = messages;
  if (picked ?? before.length === 0) return false;
  if (before.some(({ text = '' }) => sameData(wordsOf(text), wordsOf(said.text)))) return true;
  // To name the goods is progress, unless the request seems to be one for staff.
  const isForStaff = needsStaff(guessesIn(messages.slice(-1))[0]?.subject, session);
  if (said.isPlain && said.mentions.length > 0 && !isForStaff) return false;
  const [first, overall] = [messages.slice(-1), messages].map(
    (some) => guessesIn(some).find(({ score }) => score >= LIKELY)?.subject,
  );
  return needsStaff(first, session) || (!isHandled(overall, session) && overall !== 'thanks');
}

function pursue({ turn }: AgentSession, claim: Claim, opening?: Opening): Move[] {
  const ruling = turn.rulings.at(-1);
  if (!ruling || !sameData(ruling.claim, claim)) return [['check_refund_policy', claim]];
  const { quote, exceptionFor = [], denial } = ruling;
  if (!quote) return denial && isFinalDenial(denial.code) ? [FINISH] : handOff({ cause: 'needs_review' });
  const because = (rationale: string): object => ({ quoteId: quote.id, rationale, opening });
  if (exceptionFor.length === 0)
    return [['propose_refund', because(`The ${claim.reason} rule covers the claim.`)]];
  const rationale = `The records meet the ${claim.reason} rule, but a manager must approve the claim.`;
  return [['request_exception', because(rationale)]];
}
