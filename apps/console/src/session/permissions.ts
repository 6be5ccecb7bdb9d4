import { useSession } from './session';
import type { StaffRole } from './staff';

const DUTIES = {
  decide: [['manager'], 'Only a manager can grant or refuse an exception.'],
  work: [['manager', 'operator'], 'An auditor can read, but not reply, offer or close.'],
  act: [['manager', 'operator'], 'An auditor can read, but not answer for the shop.'],
  pay: [['manager', 'operator'], 'An auditor can read, but not record a payment.'],
  withdraw: [['manager', 'operator'], 'An auditor can read, but not withdraw a return.'],
  receive: [['operator'], 'Only an operator can record that a return has arrived.'],
  settle: [['manager'], 'Only a manager can confirm that a refund was not paid.'],
  publish: [['manager'], 'Only a manager can change the rulebook.'],
  stop: [['manager'], 'Only a manager can stop or resume payments.'],
  export: [['manager'], "Only a manager can export or erase a customer's data."],
  revoke: [['manager'], 'Only a manager can revoke access.'],
  open: [['manager', 'operator'], 'An auditor can read, but not open a case.'],
  connect: [['manager'], 'Only a manager can change where webhooks go.'],
  dismiss: [['manager'], 'Only a manager can dismiss this.'],
  resend: [['manager', 'operator'], 'An auditor can read, but not send a webhook again.'],
  direct: [['operator'], 'Only an operator can set the direction.'],
} satisfies Record<string, [StaffRole[], string]>;

export type Duty = keyof typeof DUTIES;

/** Why the person signed in may not do this, or nothing if they may. */
export function useObstacle(duty: Duty): string | undefined {
  const [roles, obstacle] = DUTIES[duty];
  const { staff } = useSession();
  return roles.some((role) => role === staff?.role) ? undefined : obstacle;
}
