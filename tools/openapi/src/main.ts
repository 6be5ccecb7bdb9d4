// `npm run openapi` writes docs/openapi.json from the controllers, and refuses a change that does not only add.
import { rewriteDocument } from '@redress/compatibility';
import { exitWith } from '@redress/platform';
import { breakingApiChanges } from './breaking-api-changes';
import { openApiDocument } from './document';

openApiDocument()
  .then((document) => rewriteDocument('docs/openapi.json', document, breakingApiChanges))
  .catch(exitWith);
