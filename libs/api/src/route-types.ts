// What the compiler reads from the table of routes.
import type { DtoClass } from '@redress/contracts/browser';
import type { Page } from './pages';
import type { ROUTES } from './routes';

type Routes = typeof ROUTES;

/** A method and a path, such as `GET /v1/cases/{id}`. */
export type Route = keyof Routes;

export type JsonRoute = { [R in Route]: Routes[R] extends { answer: DtoClass } ? R : never }[Route];

export type AnswerOf<R extends JsonRoute> = { [Each in JsonRoute]: InstanceType<Routes[Each]['answer']> }[R];

/** A route that answers a page at a time. */
export type ListRoute = {
  [R in JsonRoute]: keyof Page<object> extends keyof AnswerOf<R> ? R : never;
}[JsonRoute];

/** What a request holds, on any route. */
export interface RouteInput {
  path?: Record<string, string>;
  query?: object;
  body?: object;
}

type IdsIn<Path> = Path extends `${string}{${infer Name}}${infer Rest}` ? Name | IdsIn<Rest> : never;

type PathInput<R> = [IdsIn<R>] extends [never] ? { path?: never } : { path: Record<IdsIn<R>, string> };

type QueryInput<Classes> = Classes extends { query: DtoClass<infer Query> }
  ? Partial<Query> extends Query
    ? { query?: Query }
    : { query: Query }
  : { query?: never };

type BodyInput<Classes> = Classes extends { body: DtoClass<infer Body> } ? { body: Body } : { body?: never };

/** What a request on this route must and may hold. */
export type InputOf<R extends Route> = RouteInput &
  PathInput<R> &
  QueryInput<Routes[R]> &
  BodyInput<Routes[R]>;
