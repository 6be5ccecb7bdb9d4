import { Inject, Injectable } from '@nestjs/common';
import type { SampleShop, ShopInfo } from '@redress/api';
import { DEFAULT_DIRECTION_KEY, GATEWAYS } from '@redress/contracts';
import type { Model } from '@redress/diagnosis';
import { chatModel, modelSettings } from '@redress/history';
import { Settings } from '@redress/platform';
import { SURROUNDINGS } from './injection-tokens';

export interface Surroundings {
  /** The services run in this process, so its settings are theirs. */
  embedded: boolean;
  /** The sample shop hands out tokens. Only the demo gives one, and no setting does. */
  sample?: () => Promise<SampleShop>;
}

/** What this process knows of how the shop is set up. */
@Injectable()
export class Deployment {
  /** The model for diagnoses. */
  readonly model?: Model;

  constructor(
    private readonly settings: Settings,
    @Inject(SURROUNDINGS) private readonly surroundings: Surroundings,
  ) {
    const chosen = modelSettings(settings);
    this.model = chosen && chatModel(chosen);
  }

  async describe(): Promise<ShopInfo> {
    const { settings } = this;
    const { embedded, sample } = this.surroundings;
    const directionKey = settings.optional('REDRESS_DIRECTION_KEY') ?? DEFAULT_DIRECTION_KEY;
    if (!embedded) return { directionKey };
    const model = settings.optional('REDRESS_MODEL');
    return {
      gateway: settings.oneOf('REDRESS_GATEWAY', GATEWAYS) ?? 'sandbox',
      planner: model === undefined ? 'playbook' : 'model',
      model,
      directionKey,
      directionSource: settings.optional('REDRESS_KYNO_URL') ? 'kyno' : 'policy',
      sample: await sample?.(),
    };
  }
}
