import { Problem, maySee, type Principal } from '@redress/platform';
import { isOpened, type Case } from './case';

/** Another customer's case looks exactly like one that does not exist. */
export function visibleTo(caller: Principal, state: Case): Case {
  if (isOpened(state) && maySee(caller, state.customerId)) return state;
  throw new Problem(404, 'case_not_found', `There is no case ${state.id}.`);
}
