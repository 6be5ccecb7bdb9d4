import { hash } from 'node:crypto';
import { Controller, Get, Header, Post, Req, StreamableFile } from '@nestjs/common';
import { ApiBody, ApiConsumes, ApiTags } from '@nestjs/swagger';
import { AttachmentView, UploadQuery } from '@redress/api';
import {
  ATTACHMENT_RULE,
  ATTACHMENT_TYPES,
  MAX_ATTACHMENT_BYTES,
  Refused,
  derivedId,
  isRefusal,
} from '@redress/contracts';
import {
  Caller,
  JsonResponse,
  PathId,
  Principal,
  Problem,
  RawResponse,
  Roles,
  STAFF,
  ValidQuery,
  actorOf,
} from '@redress/platform';
import type { FastifyRequest } from 'fastify';
import readBody from 'raw-body';
import { Cases } from '../cases/cases.store';
import { visibleTo } from '../cases/ownership.guard';
import { attach, fileNameOf } from './attaching';
import { Files } from './files.store';

@ApiTags('cases')
@Controller('v1/cases/:id/attachments')
export class AttachmentsController {
  constructor(
    private readonly cases: Cases,
    private readonly files: Files,
  ) {}

  @Post()
  @Roles('customer')
  @ApiConsumes('application/octet-stream')
  @ApiBody({ schema: { type: 'string', format: 'binary' } })
  @JsonResponse('Add a photo or a PDF, sent as the body. The same content counts once', AttachmentView, 201)
  async upload(
    @PathId() caseId: string,
    @ValidQuery(UploadQuery) { name }: UploadQuery,
    @Caller() caller: Principal,
    @Req() request: FastifyRequest,
  ): Promise<AttachmentView> {
    const before = visibleTo(caller, await this.cases.load(caseId));
    const content = await contentOf(request);
    const { fileTypeFromBuffer } = await import('file-type');
    const found = await fileTypeFromBuffer(content).catch(() => undefined);
    const mediaType = ATTACHMENT_TYPES.find((type) => type === found?.mime);
    if (!found || !mediaType) throw new Problem(415, 'unsupported_media_type', ATTACHMENT_RULE);
    const file = {
      caseId,
      attachmentId: derivedId('att', caseId, hash('sha256', content)),
      mediaType,
      bytes: content.length,
      personal: { text: fileNameOf(name, found.ext) },
    };
    // The content is stored before the event that names it, and not at all for a case that is full.
    const decision = attach(before, file);
    if (isRefusal(decision)) throw new Refused(decision);
    await this.files.store(file.attachmentId, caller.sub, content);
    const { attachments } = await this.cases.decide(caseId, { actor: actorOf(caller) }, (state) =>
      attach(state, file),
    );
    return named(file.attachmentId, attachments);
  }

  @Get(':attachmentId')
  @Roles('customer', ...STAFF)
  @Header('cache-control', 'no-store')
  @Header('x-content-type-options', 'nosniff')
  @Header('content-security-policy', "default-src 'none'; sandbox")
  @RawResponse('application/octet-stream', 'Download an attachment')
  async download(
    @PathId() caseId: string,
    @PathId('attachmentId') attachmentId: string,
    @Caller() caller: Principal,
  ): Promise<StreamableFile> {
    const { mediaType } = named(attachmentId, visibleTo(caller, await this.cases.load(caseId)).attachments);
    const content = await this.files.read(attachmentId);
    if (!content) throw new Problem(410, 'attachment_erased', 'This file has been erased.');
    return new StreamableFile(content, { type: mediaType, disposition: 'attachment' });
  }
}

function named(id: string, attachments: readonly AttachmentView[]): AttachmentView {
  const attachment = attachments.find((each) => each.id === id);
  if (attachment) return attachment;
  throw new Problem(404, 'attachment_not_found', `The case has no attachment ${id}.`);
}

async function contentOf({ raw, headers, body }: FastifyRequest): Promise<Buffer> {
  if (body !== undefined)
    throw new Problem(415, 'unsupported_media_type', 'Send the file itself as the body.');
  try {
    return await readBody(raw, { limit: MAX_ATTACHMENT_BYTES, length: headers['content-length'] });
  } catch (error) {
    // A client that is still sending reads the refusal only once the rest has been taken.
    raw.resume();
    const isTooLarge = error instanceof Error && 'status' in error && error.status === 413;
    throw isTooLarge
      ? new Problem(413, 'body_too_large', ATTACHMENT_RULE)
      : new Problem(400, 'malformed_request', 'The file did not arrive whole.');
  }
}
