import { OneOf } from '@redress/contracts/browser';

export class Healthy {
  @OneOf(['ok']) status!: 'ok';
}
