import { join } from 'node:path';
import fastifyStatic from '@fastify/static';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import type { FastifyInstance } from 'fastify';

export const WIDGET_PATH = '/widget/';

/** Beside the folder of the bundle, in a clone, a package and an image alike. */
const BUILT = join(__dirname, '../widget');

/** The page of a mailed link has an Approve button, so no other site may frame it. */
const HEADERS = {
  'content-security-policy':
    "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  'cross-origin-resource-policy': 'cross-origin',
  'referrer-policy': 'no-referrer',
  'x-content-type-options': 'nosniff',
};

/** Serves the chat's script, and the page that a mailed link opens, to anyone. They hold no data. */
@Injectable()
export class WidgetFiles implements OnModuleInit {
  constructor(private readonly host: HttpAdapterHost) {}

  onModuleInit(): void {
    void this.host.httpAdapter.getInstance<FastifyInstance>().register(async (files) => {
      files.addHook('onRequest', (_request, reply, done) => {
        reply.headers(HEADERS);
        done();
      });
      await files.register(fastifyStatic, {
        root: BUILT,
        prefix: WIDGET_PATH,
        decorateReply: false,
        suppressWarning: true,
      });
    });
  }
}
