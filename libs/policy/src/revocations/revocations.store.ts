import { Injectable } from '@nestjs/common';
import { Runtime, Streams } from '@redress/event-store';
import type { PolicyEvent } from '../events';
import { revocationStream, type StaffAccess } from './revocation';

@Injectable()
export class Revocations extends Streams<StaffAccess, PolicyEvent> {
  constructor(runtime: Runtime<PolicyEvent>) {
    super(runtime, revocationStream);
  }
}
