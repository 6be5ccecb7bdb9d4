import { planByPlaybook } from '../playbook/playbook';
import { asksForPerson } from '../playbook/reasons';
import type { Inquiry } from './inquiry';
import type { Plan } from './steps';

/** The next step when no model plans it. */
export const planAlone = (inquiry: Inquiry): Plan =>
  inquiry.turn.withManager ? planWhileWaiting(inquiry) : planByPlaybook(inquiry);

/** While a manager decides, the agent makes no new claim. It only listens for a wish for a person. */
function planWhileWaiting({ matter }: Inquiry): Plan {
  const [tool, args] = asksForPerson(matter.at(-1)?.text ?? '')
    ? ['create_ticket', { cause: 'customer_asked' }]
    : ['finish', {}];
  return { planner: 'playbook', calls: [{ id: 'step_1', tool, arguments: JSON.stringify(args) }] };
}
