// `npm run asyncapi` writes docs/asyncapi.json from the contracts, and refuses a change that does not only add.
import 'reflect-metadata';
import { rewriteDocument } from '@redress/compatibility';
import { breakingMessageChanges } from './breaking-message-changes';
import { asyncApiDocument } from './document';

rewriteDocument('docs/asyncapi.json', asyncApiDocument(), breakingMessageChanges);
