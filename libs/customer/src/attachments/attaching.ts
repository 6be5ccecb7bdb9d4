import { refuse, type Decision } from '@redress/contracts';
import type { Case } from '../cases/case';
import type { CustomerEvent, FileAttached } from '../events';

const MAX_FILES_OF_CASE = 20;

/** A file asks for no answer, and leaves an open question or offer as it is. */
export function attach({ attachments }: Case, file: FileAttached): Decision<CustomerEvent> {
  if (attachments.some(({ id }) => id === file.attachmentId)) return [];
  if (attachments.length >= MAX_FILES_OF_CASE)
    return refuse('too_many_attachments', `A case takes ${MAX_FILES_OF_CASE} files.`);
  return [{ type: 'FileAttached', data: file }];
}

/** A file's name is the sender's text. It keeps no folder and no hidden character, and ends as its content does. */
export function fileNameOf(given: string | undefined, extension: string): string {
  const name = given?.replace(/\p{C}/gu, '').split(/[\\/]/).at(-1) ?? '';
  return `${name.replace(/\.\w{1,5}$/, '').trim() || 'file'}.${extension}`;
}
