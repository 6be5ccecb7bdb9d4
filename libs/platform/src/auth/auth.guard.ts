import {
  Injectable,
  applyDecorators,
  createParamDecorator,
  type CanActivate,
  type ExecutionContext,
} from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import { ApiBearerAuth, ApiExtension } from '@nestjs/swagger';
import { InvalidInput } from '@redress/contracts';
import type { FastifyRequest } from 'fastify';
import { errors } from 'jose';
import { Problem } from '../http/problem';
import type { Principal, Role } from './principal';
import { RateLimit } from './rate-limit';
import { TokenVerifier } from './tokens';

const Access = Reflector.createDecorator<readonly Role[] | 'public'>();
const principals = new WeakMap<FastifyRequest, Principal>();

export const Public = (): MethodDecorator & ClassDecorator => Access('public');

export const Roles = (...roles: Role[]): MethodDecorator =>
  applyDecorators(Access(roles), ApiBearerAuth(), ApiExtension('x-roles', roles));

export function principalOf(request: FastifyRequest): Principal {
  const principal = principals.get(request);
  if (!principal) throw new TypeError('A public route has no caller');
  return principal;
}

export const bearerIn = (header = ''): string | undefined => /^Bearer +(\S+)$/i.exec(header)?.[1];

export const Caller = createParamDecorator((_: unknown, context: ExecutionContext) =>
  principalOf(context.switchToHttp().getRequest()),
);

/** Guards every route. One that names no roles is closed to all. */
@Injectable()
export class AuthGuard implements CanActivate {
  constructor(
    private readonly reflector: Reflector,
    private readonly tokens: TokenVerifier,
    private readonly rateLimit: RateLimit,
  ) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const targets = [context.getHandler(), context.getClass()];
    const access =
      this.reflector.getAllAndOverride<readonly Role[] | 'public' | undefined>(Access.KEY, targets) ?? [];
    if (access === 'public') return true;
    const request = context.switchToHttp().getRequest<FastifyRequest>();
    const principal = await this.authenticate(request.headers.authorization);
    await this.rateLimit.admit(principal, request.method);
    principals.set(request, principal);
    if (isOutsideItsCase(principal, request))
      throw new Problem(403, 'forbidden', 'This token is for one case only.');
    if (access.includes(principal.role)) return true;
    throw new Problem(
      403,
      'forbidden',
      `This route is for ${access.join(', ')}; the token's role is ${principal.role}.`,
    );
  }

  private async authenticate(header?: string): Promise<Principal> {
    const token = bearerIn(header);
    if (!token)
      throw new Problem(
        401,
        'unauthenticated',
        'Send a token in the header "Authorization: Bearer <token>".',
      );
    try {
      return await this.tokens.verify(token);
    } catch (error) {
      if (!isTokenAtFault(error)) throw error;
      throw new Problem(401, 'unauthenticated', `The token is not valid: ${error.message}.`);
    }
  }
}

function isOutsideItsCase(
  { role, case: caseId }: Principal,
  { routeOptions, params }: FastifyRequest,
): boolean {
  if (role !== 'customer' || caseId === undefined) return false;
  return !routeOptions.url?.startsWith('/v1/cases/:id') || Reflect.get(params ?? {}, 'id') !== caseId;
}

/** The token is at fault, as opposed to an identity provider that is down, which must not sign anybody out. */
function isTokenAtFault(error: unknown): error is Error {
  if (error instanceof InvalidInput) return true;
  const providerCodes = [errors.JOSEError.code, errors.JWKSTimeout.code, errors.JWKSInvalid.code];
  return error instanceof errors.JOSEError && !providerCodes.includes(error.code);
}
