export { playDemo, type DemoOptions } from './play';
export { storiesToPlay } from './programme';
export { VISITORS, stock } from './shop';
export { Stage } from './stage';
export { openTheatre } from './theatre';
