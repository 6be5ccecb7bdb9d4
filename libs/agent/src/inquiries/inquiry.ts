import {
  isQuestion,
  type AgentEvent,
  type Charge,
  type Claim,
  type Complaint,
  type CustomerFile,
  type Denial,
  type Offer,
  type Order,
  type Recorded,
  type Reply,
  type RulebookVersion,
  type StepTaken,
  type StreamKind,
} from '@redress/contracts';

/** The customer's own records, and nobody else's. Every tool reads from here. */
export interface Evidence {
  customer?: CustomerFile;
  orders: Order[];
  charges: Charge[];
  policy?: RulebookVersion;
}

/** What the customer wrote or stated in one turn, and what the agent asked back, if anything. */
export interface Exchange {
  text?: string;
  complaint?: Complaint;
  asked?: Reply;
}

/** A claim that was put to Policy, with the answer once it has come. */
export interface Ruling {
  claimId: string;
  claim: Claim;
  quote?: Offer;
  exceptionFor?: string[];
  denial?: Denial;
}

export interface Turn {
  number: number;
  startedAt: string;
  openOffer?: Offer;
  evidenceRead: boolean;
  steps: readonly StepTaken[];
  rulings: readonly Ruling[];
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
  evidence: Evidence;
  turn: Turn;
}

export const isAnswered = ({ quote, denial }: Ruling): boolean => quote !== undefined || denial !== undefined;

function newTurn(number: number, startedAt: string, openOffer?: Offer): Turn {
  return {
    number,
    startedAt,
    openOffer,
    evidenceRead: false,
    steps: [],
    rulings: [],
    playbookTookOver: false,
    concluded: false,
  };
}

export const inquiryStream: StreamKind<Inquiry, AgentEvent> = {
  name: 'inquiry',
  initial: (caseId) => ({
    caseId,
    customerId: '',
    earlier: [],
    matter: [],
    evidence: { orders: [], charges: [] },
    turn: { ...newTurn(0, ''), concluded: true },
  }),
  evolve,
  customerOf: ({ customerId }) => customerId,
  dueAt: ({ turn }) => (turn.concluded || !turn.rulings.every(isAnswered) ? undefined : turn.startedAt),
};

function evolve(inquiry: Inquiry, { type, data, time }: Recorded<AgentEvent>): Inquiry {
  const { turn, matter, evidence } = inquiry;
  const inTurn = (change: Partial<Turn>): Inquiry => ({ ...inquiry, turn: { ...turn, ...change } });
  switch (type) {
    case 'TurnStarted': {
      const exchange = { text: data.personal?.text, complaint: data.complaint };
      return {
        ...inquiry,
        customerId: data.customerId,
        matter: [...matter, exchange],
        turn: newTurn(data.turn, time, data.openOffer),
      };
    }
    case 'EvidenceRead': {
      const {
        personal: customer = evidence.customer,
        orders = evidence.orders,
        charges = evidence.charges,
        policy = evidence.policy,
      } = data;
      return { ...inTurn({ evidenceRead: true }), evidence: { customer, orders, charges, policy } };
    }
    case 'StepTaken':
      return data.turn === turn.number ? inTurn({ steps: [...turn.steps, data] }) : inquiry;
    case 'PlaybookTookOver':
      return inTurn({ playbookTookOver: true });
    case 'QuoteRequested':
      return inTurn({ rulings: [...turn.rulings, { claimId: data.claimId, claim: data.claim }] });
    case 'RulingHeard': {
      const { caseId, claimId, ...answer } = data;
      return inTurn({
        rulings: turn.rulings.map((each) => (each.claimId === claimId ? { ...each, ...answer } : each)),
      });
    }
    case 'ReplyChosen':
      if (!isQuestion(data.reply.template)) return matterConcluded(inTurn({ concluded: true }));
      return {
        ...inTurn({ concluded: true }),
        matter: matter.with(-1, { ...matter.at(-1), asked: data.reply }),
      };
    case 'RefundProposed':
    case 'HandoffRequested':
      return matterConcluded(inTurn({ concluded: true }));
  }
}

function matterConcluded(inquiry: Inquiry): Inquiry {
  return { ...inquiry, earlier: [...inquiry.earlier, ...inquiry.matter], matter: [] };
}
