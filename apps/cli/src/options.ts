import { DAY, isTimestamp, momentOf } from '@redress/contracts';
import { DEFAULT_PORT } from '@redress/platform';
import { InvalidArgumentError, Option } from 'commander';

export const wholeNumber =
  (min: number, max: number) =>
  (text: string): number => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
  };

export const dataOption = (): Option =>
  new Option('--data <dir>', 'the folder that holds the logs and keys').default('.redress/data');

export const portOption = (): Option =>
  new Option('--port <number>', 'the port on 127.0.0.1; 0 takes a free one').argParser(
    wholeNumber(0, 65_535),
  );

export const clusterOption = (): Option =>
  new Option('--cluster', 'use the databases that REDRESS_DATABASE_URL names, and no data folder').conflicts(
    'data',
  );

export function httpUrl(text: string): string {
  if (/^https?:\/\//i.test(text) && URL.canParse(text)) return text;
  throw new InvalidArgumentError('It must start with http:// or https://.');
}

export const DEFAULT_URL = `http://127.0.0.1:${DEFAULT_PORT}`;

export const urlOption = (): Option =>
  new Option('--url <url>', "the server's address").argParser(httpUrl).default(DEFAULT_URL);

/** A date stands for the moment `intoDayMs` after its midnight in UTC. */
export const timeOrDate =
  (intoDayMs: number) =>
  (text: string): string => {
    if ([text, `${text}T00:00:00Z`].some(isTimestamp)) return momentOf(text, intoDayMs);
    throw new InvalidArgumentError(
      'It must be a real date as YYYY-MM-DD (in UTC), or a time such as 2026-09-04T10:00:00+02:00.',
    );
  };

/** The first and last moments of a date. A time is both. */
export const startOf = timeOrDate(0);
export const endOf = timeOrDate(DAY - 1);
