import type {
  Address,
  Charge,
  Claim,
  Complaint,
  CustomerFile,
  Denial,
  Framing,
  HandoffRequested,
  Meaning,
  Offer,
  Order,
  Reply,
  RulebookVersion,
  ToolCall,
  Variant,
  OfTurn,
} from '@redress/contracts';
import type { DirectionChanged, StepTaken } from '../events';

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
  /** The text was cut from a message, or was not accounted for. */
  isExcerpt?: boolean;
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

export const thisTurn = ({ caseId, turn }: AgentSession): OfTurn => ({ caseId, turn: turn.number });

/** Marks what would reach the customer: in shadow mode it is only a draft. */
export const outgoing = (session: AgentSession): OfTurn & { draft?: true } => ({
  ...thisTurn(session),
  ...(session.evidence.policy?.rulebook.mode === 'shadow' && { draft: true }),
});
