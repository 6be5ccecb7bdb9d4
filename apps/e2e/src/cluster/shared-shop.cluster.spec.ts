// Starting a cluster takes longer than these scenarios do, so they share one.
import { shareOneShop } from '../driver';
import scenarios from './shared-shop.json';

shareOneShop();

describe.each(scenarios)('%s', (name) => void jest.requireActual(`../scenarios/${name}.spec`));
