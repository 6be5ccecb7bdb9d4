import { Flag, Id, OneOf, Text } from '@redress/contracts/browser';

/** GET /v1/operations/sign-in */
export class SignInOptions {
  /** Staff can sign in through an OpenID Connect provider. */
  @Flag() provider!: boolean;
}

export class StaffSession {
  @Text(Infinity) token!: string;
  @Id() sub!: string;
  @OneOf(['manager', 'operator', 'auditor']) role!: 'manager' | 'operator' | 'auditor';
}
