import { isQuestion, type Recorded, type StreamKind } from '@redress/contracts';
import type { AgentEvent, TurnStarted } from '../events';
import {
  isAnswered,
  recordedOrders,
  type Answer,
  type Composition,
  type Turn,
  type AgentSession,
} from './session';

const NEW_TURN = {
  evidenceRead: false,
  steps: [],
  rulings: [],
  directionChanges: [],
  deferred: 0,
  playbookTookOver: false,
};

export const sessionStream: StreamKind<AgentSession, AgentEvent> = {
  // Stored streams have this name.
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
    case 'IssueDeferred':
      return {
        ...inTurn({ deferred: turn.deferred + 1 }),
        backlog: [...session.backlog, { text: data.personal?.text ?? '', isExcerpt: data.isExcerpt }],
      };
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
