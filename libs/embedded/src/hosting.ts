import { connectors } from '@redress/connectors';
import type { DataFolder } from '@redress/event-store';
import { embedded, type Hosting, type Settings } from '@redress/platform';
import { services } from './services';

/** The five services on one data folder. */
export const allServices = (folder: DataFolder, settings: Settings): Hosting => ({
  services,
  settings,
  infrastructure: embedded(folder, settings),
});

export const withConnectors = (hosting: Hosting): Hosting => ({
  ...hosting,
  services: [...hosting.services, connectors],
});
