export { breakingChanges } from './breaking-changes';
export { rewriteDocument } from './rewrite-document';
