export { allServices, withConnectors } from './hosting';
export { serveFolder } from './serve-folder';
export { services } from './services';
