import {
  ATTACHMENT_TYPES,
  Count,
  Id,
  OneOf,
  Text,
  Timestamp,
  type AttachmentType,
} from '@redress/contracts/browser';
import { IsOptional } from 'class-validator';

export class UploadQuery {
  /** The file's name, which is shown and never trusted. */
  @IsOptional() @Text(255) name?: string;
}

export class AttachmentView {
  @Id() id!: string;
  @Text() name!: string;
  /** What the content is, whatever its name or the request said. */
  @OneOf(ATTACHMENT_TYPES) mediaType!: AttachmentType;
  @Count(1) bytes!: number;
  @Timestamp() at!: string;
}
