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

/**
 * Builds one service from its modules' own decorators. Nest would take longer over each start than a whole seed takes.
 * With one service there is nothing to keep apart, so all modules share one scope.
 */
export class Container {
  private readonly providers = new Map<unknown, Provider>();
  private readonly instances = new Map<unknown, unknown>();
  private readonly controllers: Type<Record<string, Handler>>[] = [];

  static async build(root: DynamicModule): Promise<Container> {
    const container = new Container();
    container.add(root);
    for (const token of container.providers.keys()) await container.resolve(token);
    return container;
  }

  get<Instance>(type: Type<Instance>): Instance {
    const instance = this.instances.get(type);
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

  private add({ module, imports = [], providers = [], controllers: added = [] }: DynamicModule): void {
    for (const imported of [...listed<DynamicModule>(MODULE_METADATA.IMPORTS, module), ...imports]) {
      if (!('module' in imported)) throw new TypeError(`${module.name} may import only dynamic modules`);
      this.add(imported);
    }
    const controllers = listed<Type<Record<string, Handler>>>(MODULE_METADATA.CONTROLLERS, module).concat(
      added,
    );
    this.controllers.push(...controllers);
    const own = listed<Provider>(MODULE_METADATA.PROVIDERS, module);
    for (const provider of [...own, ...providers, ...controllers])
      this.providers.set('provide' in provider ? provider.provide : provider, provider);
  }

  private async resolve(token: unknown): Promise<unknown> {
    const provider = this.providers.get(token);
    if (!provider) throw new TypeError(`Nothing provides ${String(token)}`);
    if (!this.instances.has(token)) this.instances.set(token, await this.instantiate(provider));
    return this.instances.get(token);
  }

  /** One at a time, so that nothing is built twice. */
  private async resolveAll(tokens: unknown[], optional: number[] = []): Promise<unknown[]> {
    const instances: unknown[] = [];
    for (const [index, token] of tokens.entries())
      instances.push(
        optional.includes(index) && !this.providers.has(token) ? undefined : await this.resolve(token),
      );
    return instances;
  }

  private async instantiate(provider: Provider): Promise<unknown> {
    if (!('provide' in provider)) return this.construct(provider);
    if ('useValue' in provider) return provider.useValue;
    if ('useClass' in provider) return this.construct(provider.useClass);
    if ('useExisting' in provider) return this.resolve(provider.useExisting);
    return provider.useFactory(...(await this.resolveAll(provider.inject ?? [])));
  }

  private async construct(type: Type): Promise<unknown> {
    const named = listed<{ index: number; param: unknown }>(SELF_DECLARED_DEPS_METADATA, type);
    const tokens = listed(PARAMTYPES_METADATA, type).map(
      (declared, index) => named.find((each) => each.index === index)?.param ?? declared,
    );
    return new type(...(await this.resolveAll(tokens, listed(OPTIONAL_DEPS_METADATA, type))));
  }
}
