export { policyService } from './policy.module';
export { DirectionUpdate, DirectionView } from './directions/direction-view';
