import { Id, InvalidInput, OneOf, parse } from '@redress/contracts';
import { IsOptional } from 'class-validator';

export const STAFF = ['manager', 'operator', 'auditor'] as const;
export const ROLES = ['customer', ...STAFF, 'service', 'agent'] as const;
export type Role = (typeof ROLES)[number];

/** Who is calling, from a verified token and from nowhere else. A customer's `sub` is their id. */
export class Principal {
  @Id() sub!: string;
  @OneOf(ROLES) role!: Role;
  /** The one case that an agent, or the holder of a mailed link, may work on. `sub` is that case's customer. */
  @IsOptional() @Id() case?: string;
}

/** Throws `InvalidInput`. */
export function principalFrom(claims: object): Principal {
  const principal = parse(Principal, claims);
  if (principal.role === 'agent' && principal.case === undefined)
    throw new InvalidInput([{ field: 'case', message: 'is required with the role agent' }]);
  return principal;
}

export const actorOf = ({ role, sub }: Principal): string => `${role}:${sub}`;

export const isStaff = ({ role }: Principal): boolean => STAFF.some((each) => each === role);

/** Staff may see any customer's record, and a customer only their own. */
export const maySee = ({ role, sub }: Principal, ownerId: string): boolean =>
  role === 'customer' ? sub === ownerId : role !== 'agent';
