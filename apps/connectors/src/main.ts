import { connectors } from '@redress/connectors';
import { runService } from '@redress/platform';

runService(connectors, { REDRESS_API_URL: 'Connectors are a client of the API, at the proxy' });
