import type { Route, RouteInput } from '@redress/api';

export interface HttpRequest {
  method: string;
  /** The path, with its query. */
  path: string;
  /** The body. */
  json?: string;
  /** A body that is no JSON. */
  file?: Blob;
  headers?: Record<string, string>;
  /** Takes the place of the client's timeout. */
  signal?: AbortSignal;
}

/** Fills a route's ids and query into its path, URL-encoded. */
export function requestFor(route: Route, { path: ids = {}, query = {}, body }: RouteInput): HttpRequest {
  const [method = '', template = ''] = route.split(' ');
  const path = template.replace(/\{(\w+)\}/g, (_, name: string) => {
    const id = ids[name];
    if (id === undefined) throw new TypeError(`${route} needs path.${name}`);
    return encodeURIComponent(id);
  });
  const search = new URLSearchParams();
  for (const [name, value] of Object.entries(query)) if (value !== undefined) search.set(name, String(value));
  const text = search.toString();
  return { method, path: text === '' ? path : `${path}?${text}`, json: body && JSON.stringify(body) };
}
