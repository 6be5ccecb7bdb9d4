export { policyService } from './policy.module';
export { Rulebooks } from './rulebooks/rulebooks.store';
