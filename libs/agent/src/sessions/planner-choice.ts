import { settingOf } from '../playbook/draft';
import { referralAtOnce } from '../playbook/referrals';
import { understand } from '../playbook/understanding';
import type { AgentSession } from './session';

/** A structured complaint needs no reading, nor does a choice that settles the topic. An alarm must not depend on a model. */
export function isForModel(session: AgentSession): boolean {
  const { topicMessages, turn } = session;
  const { complaint, picked } = topicMessages.at(-1) ?? {};
  if (turn.playbookTookOver || turn.withManager || turn.leftOpenUntil !== undefined || complaint?.reason)
    return false;
  // A turn that the model has begun was read before its first step.
  if (turn.steps.some(({ planner }) => planner === 'model')) return true;
  const setting = settingOf(session);
  if (referralAtOnce(setting)) return false;
  if (!picked) return true;
  const understood = understand(setting);
  return picked.topic !== 'thanks' && 'ask' in understood && understood.ask !== 'which_variant';
}
