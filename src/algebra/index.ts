export { READING_LIMITS, type Cause, type ReadError } from './problem';
export { readNumber, type NumberReading } from './readNumber';
