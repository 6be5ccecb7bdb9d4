import { Injectable } from '@nestjs/common';
import { dayOf, type AmountByCurrency } from '@redress/contracts';
import { Runtime, Streams } from '@redress/event-store';
import type { PolicyEvent } from '../events';
import type { Remedy } from '../remedies/remedy';
import { allowanceStream, committedIn, returnAllowance, takeAllowance, type Allowance } from './allowance';

@Injectable()
export class Allowances extends Streams<Allowance, PolicyEvent> {
  constructor(runtime: Runtime<PolicyEvent>) {
    super(runtime, allowanceStream);
  }

  async committedOn(time: string): Promise<AmountByCurrency> {
    return committedIn(await this.load(dayOf(time)));
  }

  /** Answers whether the day had room for it. */
  async take(remedy: Remedy, cap: AmountByCurrency, time: string): Promise<boolean> {
    const allowance = await this.proceed(dayOf(time), (before) => takeAllowance(before, remedy, cap));
    return allowance.has(remedy.quote.id);
  }

  async giveBack(remedy: Remedy, time: string): Promise<void> {
    await this.proceed(dayOf(time), (allowance) => returnAllowance(allowance, remedy));
  }
}
