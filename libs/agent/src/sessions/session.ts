import {
  isQuestion,
  type Address,
  type Charge,
  type Claim,
  type Complaint,
  type CustomerFile,
  type Denial,
  type Framing,
  type HandoffRequested,
  type Meaning,
  type Offer,
  type Order,
  type Recorded,
  type Reply,
  type RulebookVersion,
  type StreamKind,
  type ToolCall,
  type Variant,
} from '@redress/contracts';
import type { AgentEvent, DirectionChanged, StepTaken, TurnStarted } from '../events';

/** The customer's own records, and nobody else's. Every tool reads from here. */
export interface Evidence {
  customer?: CustomerFile;
  orders: Order[];
  charges: Charge[];
  policy?: RulebookVersion;
  /** The variants by order. Stock changes, so they are read only for a tool that needs them, and last one turn. */
  variants?: ReadonlyMap<string, Variant[]>;
}

/** How a topic was concluded. */
export interface Answer {
  reply?: Reply;
  proposed?: Offer;
  handedOff?: boolean;
}

/** What the customer wrote or stated in one turn, and what the agent asked back, if anything. */
export interface CustomerMessage {
  text?: string;
  complaint?: Complaint;
  /** The address came as data, and was not read in the text. */
  address?: Address;
  /** The text is the label of a choice, which means this. */
  picked?: Meaning;
  asked?: Reply;
  answered?: Answer;
  /** The text is an issue that was set aside from an earlier message. */
  deferred?: boolean;
  /** The text was cut from a message that was not accounted for. */
  isExcerpt?: boolean;
  /** What was set aside in its turn, and so is no longer part of the topic. */
  setAside?: readonly string[];
}

/** A claim that was put to Policy, with the answer once it has come. */
export interface Ruling {
  claimId: string;
  claim: Claim;
  /** The customer's sentences that the planner quoted for it. */
  words?: string;
  quote?: Offer;
  exceptionFor?: string[];
  denial?: Denial;
}

/** A composed answer under way: the plan has ended in `conclusion`, which takes effect when it is finalized. */
export interface Composition {
  conclusion: ToolCall;
  draft?: { words: Framing; directionVersion: number };
  /** What was wrong with the last words, if they failed the check. */
  problems?: string[];
}

export interface Turn {
  number: number;
  startedAt: string;
  /** Until then the turn is an outside agent's. */
  leftOpenUntil?: string;
  openOffer?: Offer;
  withManager?: boolean;
  evidenceRead: boolean;
  /** Orders that are being recorded in parts. No tool sees them until all are there. */
  ordersSoFar?: Order[];
  steps: readonly StepTaken[];
  rulings: readonly Ruling[];
  directionChanges: readonly DirectionChanged[];
  composition?: Composition;
  /** How many issues it has set aside. */
  deferred: number;
  /** Code has sent one of the planner's calls back. */
  objected?: boolean;
  postponedHandoff?: HandoffRequested;
  playbookTookOver: boolean;
  concluded: boolean;
}

/** The agent's side of one case. */
export interface AgentSession {
  caseId: string;
  customerId: string;
  /** Messages about topics that have been concluded. */
  earlier: readonly CustomerMessage[];
  /** Messages about the topic at hand, ending with the current turn's. */
  topicMessages: readonly CustomerMessage[];
  /** Issues that wait for a turn of their own. */
  backlog: readonly { text: string; isExcerpt?: boolean }[];
  /** The quote that the agent last proposed. */
  proposed?: Offer;
  evidence: Evidence;
  /** The version that the last step ran under. */
  directionVersion?: number;
  reviewRequested: boolean;
  turn: Turn;
}

export const givenAddress = ({ topicMessages }: AgentSession): Address | undefined =>
  topicMessages.findLast(({ address }) => address)?.address;

/** What the customer wrote in the case, without the labels that they picked. */
export const typedIn = ({ earlier, topicMessages }: AgentSession): string[] =>
  [...earlier, ...topicMessages].flatMap(({ text, picked }) => (picked ? [] : (text ?? [])));

export const isAnswered = ({ quote, denial }: Ruling): boolean => quote !== undefined || denial !== undefined;

/** The orders that the next part or reading builds on. */
export const recordedOrders = ({ turn, evidence }: AgentSession): Order[] =>
  turn.ordersSoFar ?? evidence.orders;

const NEW_TURN = {
  evidenceRead: false,
  steps: [],
  rulings: [],
  directionChanges: [],
  deferred: 0,
  playbookTookOver: false,
};

export const sessionStream: StreamKind<AgentSession, AgentEvent> = {
  name: 'inquiry',
  initial: (caseId) => ({
    caseId,
    customerId: '',
    earlier: [],
    topicMessages: [],
    backlog: [],
    evidence: { orders: [], charges: [] },
    reviewRequested: false,
    turn: { ...NEW_TURN, number: 0, startedAt: '', concluded: true },
  }),
  evolve,
  customerOf: ({ customerId }) => customerId,
  dueAt({ turn }) {
    if (turn.concluded || !turn.rulings.every(isAnswered)) return undefined;
    return turn.evidenceRead && !turn.playbookTookOver
      ? (turn.leftOpenUntil ?? turn.startedAt)
      : turn.startedAt;
  },
};

function evolve(session: AgentSession, { type, data, time }: Recorded<AgentEvent>): AgentSession {
  const { turn, topicMessages, evidence } = session;
  const inTurn = (change: Partial<Turn>): AgentSession => ({ ...session, turn: { ...turn, ...change } });
  const composing = (change: Partial<Composition>): AgentSession =>
    inTurn({ composition: turn.composition && { ...turn.composition, ...change } });
  const concluded = (answered: Answer): AgentSession =>
    topicConcluded({
      ...inTurn({ concluded: true }),
      topicMessages: topicMessages.map((message, at) =>
        at === topicMessages.length - 1 ? { ...message, answered } : message,
      ),
    });
  switch (type) {
    case 'TurnStarted':
      return turnStarted({ ...session, evidence: { ...evidence, variants: undefined } }, data, time);
    case 'OrdersPartRead':
      return inTurn({ ordersSoFar: [...recordedOrders(session).slice(0, data.from), ...data.orders] });
    case 'EvidenceRead': {
      const {
        personal: customer = evidence.customer,
        orders = recordedOrders(session),
        charges = evidence.charges,
        policy = evidence.policy,
        variantsOf,
      } = data;
      const variants = variantsOf
        ? new Map(evidence.variants).set(variantsOf.orderId, variantsOf.variants)
        : evidence.variants;
      return {
        ...inTurn({ evidenceRead: true, ordersSoFar: undefined }),
        evidence: { customer, orders, charges, policy, variants },
      };
    }
    case 'DirectionChanged':
      return { ...inTurn({ directionChanges: [...turn.directionChanges, data] }), directionVersion: data.to };
    case 'StepTaken':
      if (data.turn !== turn.number) return session;
      return { ...inTurn({ steps: [...turn.steps, data] }), directionVersion: data.direction?.version };
    case 'PlaybookTookOver':
      return inTurn({ playbookTookOver: true });
    case 'ObjectionRaised':
      return inTurn({ objected: true });
    case 'HandoffPostponed':
      return inTurn({ postponedHandoff: data });
    case 'QuoteRequested': {
      const { claimId, claim, personal } = data;
      const words = personal?.text === '' ? undefined : personal?.text;
      return inTurn({ rulings: [...turn.rulings, { claimId, claim, words }] });
    }
    case 'RulingHeard': {
      const { caseId, claimId, ...answer } = data;
      return inTurn({
        rulings: turn.rulings.map((each) => (each.claimId === claimId ? { ...each, ...answer } : each)),
      });
    }
    case 'IssueDeferred': {
      const text = data.personal?.text ?? '';
      const setAside = [...(topicMessages.at(-1)?.setAside ?? []), text];
      return {
        ...inTurn({ deferred: turn.deferred + 1 }),
        topicMessages: [...topicMessages.slice(0, -1), { ...topicMessages.at(-1), setAside }],
        backlog: [...session.backlog, { text, isExcerpt: data.isExcerpt }],
      };
    }
    case 'ReviewRequested':
      return { ...session, reviewRequested: true };
    case 'ConclusionPlanned':
      return inTurn({ composition: data.personal && { conclusion: data.personal } });
    case 'WordsRejected':
      return composing({ problems: data.problems });
    case 'ReplyDrafted':
      return composing({
        draft: { words: data.personal ?? {}, directionVersion: data.directionVersion },
        problems: undefined,
      });
    case 'ReplyChosen':
    case 'TermsExplained':
      if (!isQuestion(data.reply.template)) return concluded({ reply: data.reply });
      return {
        ...inTurn({ concluded: true }),
        topicMessages: topicMessages.with(-1, { ...topicMessages.at(-1), asked: data.reply }),
      };
    case 'RefundProposed': {
      const proposed = turn.rulings.find(({ quote }) => quote?.id === data.quoteId)?.quote;
      return { ...concluded({ proposed }), proposed };
    }
    case 'HandoffRequested':
      return { ...concluded({ handedOff: true }), backlog: [] };
    default:
      return session;
  }
}

function turnStarted(session: AgentSession, data: TurnStarted, startedAt: string): AgentSession {
  const { customerId, turn: number, openOffer, withManager, followUp, complaint, picked, personal } = data;
  const leftOpenUntil = withManager ? undefined : data.leftOpenUntil;
  const turn = { ...NEW_TURN, number, startedAt, leftOpenUntil, openOffer, withManager, concluded: false };
  const text = personal?.text === '' ? undefined : personal?.text;
  if (!followUp)
    return {
      ...session,
      customerId,
      turn,
      topicMessages: [...session.topicMessages, { text, complaint, picked, address: personal?.address }],
    };
  const [next, ...backlog] = session.backlog;
  return {
    ...topicConcluded(session),
    customerId,
    turn,
    backlog,
    topicMessages: [{ ...next, deferred: true }],
  };
}

function topicConcluded(session: AgentSession): AgentSession {
  return { ...session, earlier: [...session.earlier, ...session.topicMessages], topicMessages: [] };
}
