import {
  isAfter,
  type Decision,
  type DirectionUsed,
  type DirectionVersion,
  type ToolCall,
} from '@redress/contracts';
import type { AgentEvent } from '../events';
import type { AgentSession } from '../sessions/session';
import { takeOver, takeStep } from '../sessions/steps';
import { READING_TOOLS } from '../tools/reading';

const MAX_STEPS_A_TURN = 30;

export const READ_TURN = 'read_turn';

export const onlyReads = (tool: string): boolean => tool === READ_TURN || Object.hasOwn(READING_TOOLS, tool);

interface OutsideStep {
  turn: number;
  call: ToolCall;
  direction: DirectionUsed;
}

/** Why an outside agent may not act now, if it may not. */
export function whyClosed({ turn }: AgentSession, now: string): string | undefined {
  if (turn.concluded) return 'The turn has been answered.';
  if (turn.leftOpenUntil === undefined) return 'Redress answers this turn itself.';
  if (turn.playbookTookOver) return 'The playbook has taken this turn over.';
  return isAfter(turn.leftOpenUntil, now) ? undefined : 'The time for this turn has run out.';
}

export const isLeftOpen = ({ turn }: AgentSession): boolean =>
  turn.leftOpenUntil !== undefined && !turn.playbookTookOver && !turn.concluded;

export function takeOverIfLate(session: AgentSession, now: string): AgentEvent[] {
  return isLeftOpen(session) && whyClosed(session, now) ? [takeOver(session, 'out_of_time')] : [];
}

export function takeOutsideStep(
  session: AgentSession,
  { turn, call, direction }: OutsideStep,
  now: string,
): Decision<AgentEvent> {
  if (session.turn.number !== turn || whyClosed(session, now)) return [];
  if (session.turn.steps.length >= MAX_STEPS_A_TURN) return [takeOver(session, 'out_of_steps')];
  return takeStep(
    session,
    { plan: { planner: 'outside', calls: [call] }, plannedOn: session, direction },
    now,
  );
}

/** What a model of Redress's own is told in its prompt. */
export function turnView(session: AgentSession, direction: DirectionVersion, now: string): object {
  const { caseId, turn, earlier, topicMessages } = session;
  const closedBecause = whyClosed(session, now);
  const standing = closedBecause
    ? { open: false, closedBecause }
    : { open: true, openUntil: turn.leftOpenUntil, stepsLeft: MAX_STEPS_A_TURN - turn.steps.length };
  return {
    caseId,
    turn: turn.number,
    ...standing,
    messages: topicMessages,
    earlier,
    openOffer: turn.openOffer,
    rulings: turn.rulings,
    direction: { key: direction.key, version: direction.version, ...direction.direction },
  };
}
