import { DEFAULT_DIRECTION_KEY, type SampleShop, type ShopInfo } from '@redress/contracts';
import type { Model } from '@redress/diagnosis';
import type { Settings } from '@redress/platform';
import { chatModel, modelSettings } from '../diagnosing/model';

export interface Surroundings {
  settings: Settings;
  /** The services run in this process, so its settings are theirs. */
  embedded: boolean;
  /** It hands out tokens. Only the demo gives one, and no setting does. */
  sample?: () => Promise<SampleShop>;
}

/** What this process knows of how the shop is set up. */
export class Deployment {
  /** For diagnoses. */
  readonly model?: Model;

  constructor(private readonly surroundings: Surroundings) {
    const chosen = modelSettings(surroundings.settings);
    this.model = chosen && chatModel(chosen);
  }

  async describe(): Promise<ShopInfo> {
    const { settings, embedded, sample } = this.surroundings;
    const directionKey = settings.optional('REDRESS_DIRECTION_KEY') ?? DEFAULT_DIRECTION_KEY;
    if (!embedded) return { directionKey };
    const model = settings.optional('REDRESS_MODEL');
    return {
      gateway: settings.optional('REDRESS_GATEWAY') === 'stripe' ? 'stripe' : 'sandbox',
      planner: model === undefined ? 'playbook' : 'model',
      model,
      directionKey,
      directionSource: settings.optional('REDRESS_KYNO_URL') ? 'kyno' : 'policy',
      sample: await sample?.(),
    };
  }
}
