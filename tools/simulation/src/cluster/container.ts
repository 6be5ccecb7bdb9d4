import type { DynamicModule, PipeTransform, Provider, Type } from '@nestjs/common';
import {
  MODULE_METADATA,
  OPTIONAL_DEPS_METADATA,
  PARAMTYPES_METADATA,
  PIPES_METADATA,
  SELF_DECLARED_DEPS_METADATA,
} from '@nestjs/common/constants';
import { MetadataScanner, Reflector } from '@nestjs/core';
import { PATTERN_METADATA } from '@nestjs/microservices/constants';
import type { MessageServer } from '@redress/messaging';

type Handler = (message: unknown) => Promise<unknown>;

const [reflector, scanner] = [new Reflector(), new MetadataScanner()];

const listed = <Item>(key: string, target: Type | Handler): Item[] =>
  reflector.get<Item[] | undefined>(key, target) ?? [];

/** Builds a Nest module from its own decorators. Nest would take longer over each start than a whole seed takes. */
export class Container {
  private readonly providers = new Map<unknown, Provider>();
  private readonly instances = new Map<unknown, unknown>();
  private readonly controllers: Type<Record<string, Handler>>[];

  constructor({ module, providers = [] }: DynamicModule) {
    this.controllers = listed(MODULE_METADATA.CONTROLLERS, module);
    const own = listed<Provider>(MODULE_METADATA.PROVIDERS, module);
    for (const provider of [...own, ...providers, ...this.controllers])
      this.providers.set('provide' in provider ? provider.provide : provider, provider);
    for (const token of this.providers.keys()) this.resolve(token);
  }

  get<Instance>(type: Type<Instance>): Instance {
    const instance = this.resolve(type);
    if (instance instanceof type) return instance;
    throw new TypeError(`${type.name} is provided by something else`);
  }

  /** Each handler gets its message through its own pipes, which validate it. */
  bindHandlers(server: MessageServer): void {
    for (const type of this.controllers) {
      const controller = this.get(type);
      for (const name of scanner.getAllMethodNames(Reflect.getPrototypeOf(controller))) {
        const handler = controller[name];
        const [pattern] = handler ? listed<string>(PATTERN_METADATA, handler) : [];
        if (!handler || pattern === undefined) continue;
        const pipes = listed<PipeTransform<unknown, unknown>>(PIPES_METADATA, handler);
        server.addHandler(pattern, (payload: unknown) =>
          handler.call(
            controller,
            pipes.reduce((value, pipe) => pipe.transform(value, { type: 'body' }), payload),
          ),
        );
      }
    }
  }

  private resolve(token: unknown): unknown {
    const provider = this.providers.get(token);
    if (!provider) throw new TypeError(`Nothing provides ${String(token)}`);
    if (!this.instances.has(token)) this.instances.set(token, this.build(provider));
    return this.instances.get(token);
  }

  private build(provider: Provider): unknown {
    if (!('provide' in provider)) return this.construct(provider);
    if ('useValue' in provider) return provider.useValue;
    if ('useClass' in provider) return this.construct(provider.useClass);
    if ('useExisting' in provider) return this.resolve(provider.useExisting);
    return provider.useFactory(...(provider.inject ?? []).map((token) => this.resolve(token)));
  }

  private construct(type: Type): unknown {
    const named = listed<{ index: number; param: unknown }>(SELF_DECLARED_DEPS_METADATA, type);
    const optional = listed<number>(OPTIONAL_DEPS_METADATA, type);
    const dependencies = listed(PARAMTYPES_METADATA, type).map((declared, index) => {
      const token = named.find((each) => each.index === index)?.param ?? declared;
      return optional.includes(index) && !this.providers.has(token) ? undefined : this.resolve(token);
    });
    return new type(...dependencies);
  }
}
