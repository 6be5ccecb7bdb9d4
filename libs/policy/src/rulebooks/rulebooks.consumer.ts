import { Controller } from '@nestjs/common';
import { GET_RULEBOOK, type RulebookVersion } from '@redress/contracts';
import { OnRequest } from '@redress/messaging';
import { Rulebooks } from './rulebooks.store';

@Controller()
export class RulebooksConsumer {
  constructor(private readonly rulebooks: Rulebooks) {}

  @OnRequest(GET_RULEBOOK)
  current(): Promise<RulebookVersion> {
    return this.rulebooks.current();
  }
}
