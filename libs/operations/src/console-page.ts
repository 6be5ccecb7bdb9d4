import { existsSync } from 'node:fs';
import { join } from 'node:path';
import fastifyStatic from '@fastify/static';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import { CONSOLE_PATH, Problem } from '@redress/platform';
import type { FastifyInstance } from 'fastify';

/** Beside the folder of the bundle, in a clone, a package and an image alike. */
const BUILT = join(__dirname, '../console');

/** The page holds a staff token and shows customers' words, so it runs and reaches nothing but its own origin. */
const HEADERS = {
  'content-security-policy': [
    "default-src 'none'",
    ...['script', 'style', 'font', 'connect'].map((kind) => `${kind}-src 'self'`),
    "img-src 'self' data: blob:",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ].join('; '),
  'x-content-type-options': 'nosniff',
  'referrer-policy': 'no-referrer',
  'cross-origin-opener-policy': 'same-origin',
};

/** Serves the console's files to anyone. They hold no data. */
@Injectable()
export class ConsolePage implements OnModuleInit {
  constructor(private readonly host: HttpAdapterHost) {}

  onModuleInit(): void {
    const fastify = this.host.httpAdapter.getInstance<FastifyInstance>();
    for (const path of ['/', CONSOLE_PATH.slice(0, -1)])
      fastify.get(path, (_request, reply) => reply.redirect(CONSOLE_PATH));
    void fastify.register(async (page) => {
      page.addHook('onRequest', (_request, reply, done) => {
        reply.headers(HEADERS);
        if (existsSync(join(BUILT, 'index.html'))) done();
        else done(new Problem(404, 'console_not_built', 'The console is not built. Run `npm run build`.'));
      });
      await page.register(fastifyStatic, { root: BUILT, prefix: CONSOLE_PATH, decorateReply: false });
    });
  }
}
