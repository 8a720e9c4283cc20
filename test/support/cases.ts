import collisions from '../fixtures/collisions.json';
import knownFaults from '../fixtures/known-faults.json';

export const CASES = [...collisions, ...knownFaults];
