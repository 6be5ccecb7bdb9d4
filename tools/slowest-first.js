const { default: Sequencer } = require('@jest/test-sequencer');

// With no timings from an earlier run, Jest starts the largest files first. These are small and take minutes.
const SLOW =
  /(console|hostile-model|faults|(outages|reach|shared-shop|upgrade|restore|failover)\.cluster)\.spec\.ts$/;

module.exports = class SlowestFirst extends Sequencer {
  sort(tests) {
    return super.sort(tests).sort((a, b) => SLOW.test(b.path) - SLOW.test(a.path));
  }
};
