/** Browsers draw these as images, and run nothing in them. */
export const IMAGE_TYPES = ['image/jpeg', 'image/png', 'image/webp', 'image/gif'] as const;
export const ATTACHMENT_TYPES = [...IMAGE_TYPES, 'image/heic', 'application/pdf'] as const;
export type AttachmentType = (typeof ATTACHMENT_TYPES)[number];

export const MAX_ATTACHMENT_BYTES = 10 * 2 ** 20;
export const ATTACHMENT_RULE =
  'A file must be a photo (JPEG, PNG, WebP, GIF or HEIC) or a PDF, of at most 10 MB.';

export const isImage = (mediaType: string): boolean => IMAGE_TYPES.some((type) => type === mediaType);
