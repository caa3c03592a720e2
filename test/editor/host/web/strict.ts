import assert from 'assert';

/** Stands in for `node:assert/strict`. */
export default assert.strict;
