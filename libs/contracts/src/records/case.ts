import { OfCase } from '../events/of-case';
import { Id, ListOf, OneOf } from '../schema/fields';
import { Refund } from './charge';

/** Identifies another system's CloudEvent. */
export class Origin {
  @Id() source!: string;
  @Id() id!: string;
}

export const AUTHORS = ['customer', 'agent', 'staff'] as const;
export type Author = (typeof AUTHORS)[number];

export class CaseConclusion extends OfCase {
  @OneOf(['resolved', 'handed_off']) status!: 'resolved' | 'handed_off';
  @ListOf(Refund) refunds!: Refund[];
}
