import { Id, OneOf } from '@redress/contracts';

export const STAFF = ['manager', 'operator', 'auditor'] as const;
export const ROLES = ['customer', ...STAFF, 'service'] as const;
export type Role = (typeof ROLES)[number];

/** Who is calling, from a verified token and from nowhere else. A customer's `sub` is their id. */
export class Principal {
  @Id() sub!: string;
  @OneOf(ROLES) role!: Role;
}

export const actorOf = ({ role, sub }: Principal): string => `${role}:${sub}`;

/** Staff may see any customer's record, and a customer only their own. */
export const maySee = ({ role, sub }: Principal, ownerId: string): boolean =>
  role !== 'customer' || sub === ownerId;
