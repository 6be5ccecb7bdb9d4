export { withOperations } from './operations.module';
export { serveOperations } from './standalone';
