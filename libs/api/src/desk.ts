// What staff see of a case, and its customer never does.
import { Count, Id, ListOf, OneOf, StaffName, Text, Timestamp } from '@redress/contracts/browser';
import { IsOptional } from 'class-validator';

export const STAFF_ACTS = ['replied', 'noted', 'offered', 'withdrew', 'assigned', 'closed'] as const;

export class StaffAct {
  @OneOf(STAFF_ACTS) did!: (typeof STAFF_ACTS)[number];
  @Text() by!: string;
  @Timestamp() at!: string;
}

/** Each act in the words that follow a colleague's name. */
export const STAFF_DEEDS: Record<StaffAct['did'], string> = {
  replied: 'replied to the customer',
  noted: 'added a note',
  offered: 'made an offer',
  withdrew: 'withdrew an offer',
  assigned: 'changed who has a ticket',
  closed: 'closed a ticket',
};

export class NoteView {
  @Text(Infinity) text!: string;
  @Text() by!: string;
  @Timestamp() at!: string;
}

export class DeskView {
  /** The newest private notes, oldest first. */
  @ListOf(NoteView) notes!: NoteView[];
  /** The last things that staff did in the case, oldest first. */
  @ListOf(StaffAct) acts!: StaffAct[];
  /** How many such things they have done in all. */
  @Count() revision!: number;
}

export class SeenQuery {
  /** The case's `desk.revision` as it was last read. The request is refused if a colleague has acted since. */
  @IsOptional() @Count() seen?: number;
}

export class Assignment {
  /** The `sub` of whoever is to work the ticket. Without it, nobody has the ticket. */
  @IsOptional() @StaffName() assignee?: string;
}

export class CaseForCustomer {
  @Id() customerId!: string;
  /** What the customer wants, in the words of whoever took the call. It becomes a private note. */
  @Text() note!: string;
}
