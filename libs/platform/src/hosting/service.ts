import type { DynamicModule, Provider, Type } from '@nestjs/common';
import type { Catalog } from '@redress/contracts';
import type { Settings } from '../config/settings';

/** An injectable class that reads settings as it is built, and throws `ConfigError` for a wrong one. */
export type ConfigClass = new (settings: Settings) => object;

/** One of the five services, or Connectors, ready to be hosted alone or beside the others. */
export interface Service {
  catalog: Catalog;
  module: Type;
  /** The config classes of its module, for the doctor to try without starting it. */
  config?: ConfigClass[];
  /** Test doubles, which replace the module's own providers. */
  overrides?: Provider[];
}

export const moduleOf = ({ module, overrides = [] }: Service): DynamicModule => ({
  module,
  providers: overrides,
});
