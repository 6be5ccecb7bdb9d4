import { InvalidArgumentError, Option } from 'commander';

export const DEFAULT_PORT = 3000;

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
