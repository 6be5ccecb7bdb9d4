import {
  isQuestion,
  type AgentEvent,
  type Charge,
  type Claim,
  type Complaint,
  type CustomerFile,
  type Denial,
  type DirectionChanged,
  type Framing,
  type HandoffRequested,
  type Meaning,
  type Offer,
  type Order,
  type Recorded,
  type Reply,
  type RulebookVersion,
  type StepTaken,
  type StreamKind,
  type ToolCall,
  type TurnStarted,
} from '@redress/contracts';

/** The customer's own records, and nobody else's. Every tool reads from here. */
export interface Evidence {
  customer?: CustomerFile;
  orders: Order[];
  charges: Charge[];
  policy?: RulebookVersion;
}

/** How a matter was concluded. */
export interface Answer {
  reply?: Reply;
  proposed?: Offer;
  handedOff?: boolean;
}

/** What the customer wrote or stated in one turn, and what the agent asked back, if anything. */
export interface Exchange {
  text?: string;
  complaint?: Complaint;
  /** The text is the label of a choice, which means this. */
  picked?: Meaning;
  asked?: Reply;
  answered?: Answer;
  /** The text is an issue that was set aside from an earlier message. */
  deferred?: boolean;
  /** It was cut from a message that was not accounted for. */
  isExcerpt?: boolean;
  /** What was set aside in its turn, and so is no longer part of the matter. */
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
export interface Inquiry {
  caseId: string;
  customerId: string;
  /** Exchanges about matters that have been concluded. */
  earlier: readonly Exchange[];
  /** Exchanges about the matter at hand, ending with the current turn's. */
  matter: readonly Exchange[];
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

export const isAnswered = ({ quote, denial }: Ruling): boolean => quote !== undefined || denial !== undefined;

/** The orders that the next part or reading builds on. */
export const recordedOrders = ({ turn, evidence }: Inquiry): Order[] => turn.ordersSoFar ?? evidence.orders;

const NEW_TURN = {
  evidenceRead: false,
  steps: [],
  rulings: [],
  directionChanges: [],
  deferred: 0,
  playbookTookOver: false,
};

export const inquiryStream: StreamKind<Inquiry, AgentEvent> = {
  name: 'inquiry',
  initial: (caseId) => ({
    caseId,
    customerId: '',
    earlier: [],
    matter: [],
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

function evolve(inquiry: Inquiry, { type, data, time }: Recorded<AgentEvent>): Inquiry {
  const { turn, matter, evidence } = inquiry;
  const inTurn = (change: Partial<Turn>): Inquiry => ({ ...inquiry, turn: { ...turn, ...change } });
  const composing = (change: Partial<Composition>): Inquiry =>
    inTurn({ composition: turn.composition && { ...turn.composition, ...change } });
  const concluded = (answered: Answer): Inquiry =>
    matterConcluded({
      ...inTurn({ concluded: true }),
      matter: matter.map((exchange, at) => (at === matter.length - 1 ? { ...exchange, answered } : exchange)),
    });
  switch (type) {
    case 'TurnStarted':
      return turnStarted(inquiry, data, time);
    case 'OrdersPartRead':
      return inTurn({ ordersSoFar: [...recordedOrders(inquiry).slice(0, data.from), ...data.orders] });
    case 'EvidenceRead': {
      const {
        personal: customer = evidence.customer,
        orders = recordedOrders(inquiry),
        charges = evidence.charges,
        policy = evidence.policy,
      } = data;
      return {
        ...inTurn({ evidenceRead: true, ordersSoFar: undefined }),
        evidence: { customer, orders, charges, policy },
      };
    }
    case 'DirectionChanged':
      return { ...inTurn({ directionChanges: [...turn.directionChanges, data] }), directionVersion: data.to };
    case 'StepTaken':
      if (data.turn !== turn.number) return inquiry;
      return { ...inTurn({ steps: [...turn.steps, data] }), directionVersion: data.direction?.version };
    case 'PlaybookTookOver':
      return inTurn({ playbookTookOver: true });
    case 'ObjectionRaised':
      return inTurn({ objected: true });
    case 'HandoffPostponed':
      return inTurn({ postponedHandoff: data });
    case 'QuoteRequested': {
      const { claimId, claim, personal } = data;
      return inTurn({ rulings: [...turn.rulings, { claimId, claim, words: personal?.text }] });
    }
    case 'RulingHeard': {
      const { caseId, claimId, ...answer } = data;
      return inTurn({
        rulings: turn.rulings.map((each) => (each.claimId === claimId ? { ...each, ...answer } : each)),
      });
    }
    case 'IssueDeferred': {
      const text = data.personal?.text ?? '';
      const setAside = [...(matter.at(-1)?.setAside ?? []), text];
      return {
        ...inTurn({ deferred: turn.deferred + 1 }),
        matter: [...matter.slice(0, -1), { ...matter.at(-1), setAside }],
        backlog: [...inquiry.backlog, { text, isExcerpt: data.isExcerpt }],
      };
    }
    case 'ReviewRequested':
      return { ...inquiry, reviewRequested: true };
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
        matter: matter.with(-1, { ...matter.at(-1), asked: data.reply }),
      };
    case 'RefundProposed': {
      const proposed = turn.rulings.find(({ quote }) => quote?.id === data.quoteId)?.quote;
      return { ...concluded({ proposed }), proposed };
    }
    case 'HandoffRequested':
      return { ...concluded({ handedOff: true }), backlog: [] };
    default:
      return inquiry;
  }
}

function turnStarted(inquiry: Inquiry, data: TurnStarted, startedAt: string): Inquiry {
  const { customerId, turn: number, openOffer, withManager, followUp, complaint, picked, personal } = data;
  const leftOpenUntil = withManager ? undefined : data.leftOpenUntil;
  const turn = { ...NEW_TURN, number, startedAt, leftOpenUntil, openOffer, withManager, concluded: false };
  if (!followUp)
    return {
      ...inquiry,
      customerId,
      turn,
      matter: [...inquiry.matter, { text: personal?.text, complaint, picked }],
    };
  const [next, ...backlog] = inquiry.backlog;
  return { ...matterConcluded(inquiry), turn, backlog, matter: [{ ...next, deferred: true }] };
}

function matterConcluded(inquiry: Inquiry): Inquiry {
  return { ...inquiry, earlier: [...inquiry.earlier, ...inquiry.matter], matter: [] };
}
