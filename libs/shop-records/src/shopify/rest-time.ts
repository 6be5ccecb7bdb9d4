import { timeIn } from '../cells';
import { BadRecord, causeOf, type Assumptions } from '../records';

export function timeOf(text: string, assumptions: Assumptions): string {
  try {
    return timeIn(text, assumptions);
  } catch (error) {
    throw new BadRecord(`created_at "${text}" ${causeOf(error)}`);
  }
}
