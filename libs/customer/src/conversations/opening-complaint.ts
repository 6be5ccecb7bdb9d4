import { Complaint, InvalidInput, Optional, Text } from '@redress/contracts';

export class OpeningComplaint extends Complaint {
  @Optional() @Text() text?: string;
}

export function checkComplaint({ text, reason }: OpeningComplaint): void {
  if (text !== undefined || reason !== undefined) return;
  throw new InvalidInput([{ field: 'text', message: 'is required, unless a reason is given' }]);
}
