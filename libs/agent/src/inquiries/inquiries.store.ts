import { Injectable } from '@nestjs/common';
import type { AgentEvent } from '@redress/contracts';
import { Runtime, Streams } from '@redress/event-store';
import { inquiryStream, type Inquiry } from './inquiry';

@Injectable()
export class Inquiries extends Streams<Inquiry, AgentEvent> {
  constructor(runtime: Runtime<AgentEvent>) {
    super(runtime, inquiryStream);
  }
}
