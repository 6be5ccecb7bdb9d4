export { policyService } from './policy.module';
export { DirectionUpdate, DirectionView } from './directions/direction-view';
export { Rulebooks } from './rulebooks/rulebooks.store';
