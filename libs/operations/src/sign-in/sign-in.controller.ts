import { Controller, Get, Header, Inject, Post, Req, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { SignInOptions, StaffSession } from '@redress/api';
import { InvalidInput } from '@redress/contracts';
import {
  CONSOLE_PATH,
  JsonResponse,
  LOGGER,
  Problem,
  Public,
  RedirectResponse,
  Settings,
} from '@redress/platform';
import { parseCookie, stringifySetCookie } from 'cookie';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Logger } from 'pino';
import { ProviderFlow, SIGN_IN_PATH } from './provider-flow';

const ATTEMPT = 'redress-attempt';
const RENEWAL = 'redress-renewal';
const ATTEMPT_SECONDS = 600;

const cookiesOf = ({ headers }: FastifyRequest): Partial<Record<string, string>> =>
  parseCookie(headers.cookie ?? '');

/** The console reads its fragment, which reaches no server's log. */
const toConsole = (reply: FastifyReply, fragment: Record<string, string>): FastifyReply =>
  reply.redirect(`${CONSOLE_PATH}#${new URLSearchParams(fragment).toString()}`, 302);

@ApiTags('access')
@Public()
@Controller(SIGN_IN_PATH.slice(1))
export class SignInController {
  private readonly flow?: ProviderFlow;

  constructor(
    settings: Settings,
    @Inject(LOGGER) private readonly logger: Logger,
  ) {
    this.flow = ProviderFlow.in(settings);
  }

  @Get()
  @JsonResponse('Read how staff can sign in', SignInOptions)
  options(): SignInOptions {
    return { provider: this.flow !== undefined };
  }

  @Get('start')
  @RedirectResponse('Send the browser to the identity provider')
  async start(@Res() reply: FastifyReply): Promise<void> {
    const flow = this.required();
    try {
      const { url, attempt } = await flow.begin();
      this.setCookie(
        reply,
        ATTEMPT,
        [attempt.state, attempt.nonce, attempt.verifier].join('.'),
        ATTEMPT_SECONDS,
      );
      await reply.redirect(url.href, 302);
    } catch (error) {
      await this.fail(reply, error, 'unreachable');
    }
  }

  @Get('callback')
  @RedirectResponse('Take the browser back from the identity provider to the console')
  async callback(@Req() request: FastifyRequest, @Res() reply: FastifyReply): Promise<void> {
    const flow = this.required();
    const [state, nonce, verifier] = cookiesOf(request)[ATTEMPT]?.split('.') ?? [];
    this.setCookie(reply, ATTEMPT, undefined);
    if (!state || !nonce || !verifier) {
      await toConsole(reply, { failure: 'expired' });
      return;
    }
    try {
      const { session, refreshToken } = await flow.finish(new URL(request.url, flow.callback).search, {
        state,
        nonce,
        verifier,
      });
      this.setCookie(reply, RENEWAL, refreshToken);
      await toConsole(reply, { ...session });
    } catch (error) {
      await this.fail(reply, error, error instanceof InvalidInput ? 'no_role' : 'refused');
    }
  }

  @Post('renewal')
  @Header('cache-control', 'no-store')
  @JsonResponse("Get a fresh token from the identity provider, by the sign-in's cookie", StaffSession)
  async renew(
    @Req() request: FastifyRequest,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<StaffSession> {
    const refreshToken = cookiesOf(request)[RENEWAL];
    const renewed = refreshToken === undefined ? undefined : await this.required().renew(refreshToken);
    if (!renewed) throw new Problem(401, 'unauthenticated', 'The sign-in has ended. Sign in again.');
    this.setCookie(reply, RENEWAL, renewed.refreshToken);
    return renewed.session;
  }

  @Post('end')
  @JsonResponse("Remove the sign-in's cookie", SignInOptions)
  end(@Res({ passthrough: true }) reply: FastifyReply): SignInOptions {
    this.setCookie(reply, RENEWAL, undefined);
    return this.options();
  }

  private required(): ProviderFlow {
    if (this.flow) return this.flow;
    throw new Problem(404, 'provider_not_found', 'No identity provider is set up. See REDRESS_OIDC_ISSUER.');
  }

  /** The page gets a code and no text, so that a forged link cannot put words on it. */
  private fail(reply: FastifyReply, error: unknown, failure: string): FastifyReply {
    const causes = [error, error instanceof Error && error.cause].filter((each) => each instanceof Error);
    this.logger.warn({ reason: causes.map(({ message }) => message).join(': ') }, 'a sign-in failed');
    return toConsole(reply, { failure });
  }

  /** No value removes it. Lax cookies come back from the provider's redirect, and go with no other site's POST. */
  private setCookie(reply: FastifyReply, name: string, value: string | undefined, maxAge?: number): void {
    const secure = this.flow?.callback.protocol === 'https:';
    const lifetime = value === undefined ? 0 : maxAge;
    reply.header(
      'set-cookie',
      stringifySetCookie({
        name,
        value: value ?? '',
        path: SIGN_IN_PATH,
        httpOnly: true,
        sameSite: 'lax',
        secure,
        maxAge: lifetime,
      }),
    );
  }
}
