import assert from 'node:assert/strict';
import { seeded } from '../../../support/random-games';
import { falseClaim } from '../../../support/unreachable';
import { STYLES, styledGame } from '../../../support/unreachable-games';

const POSITIONS_PER_STYLE = 4000;

describe('unreachable, on random legal games', () => {
  STYLES.forEach((style, index) => {
    it(`flags no position and names no wrong last move: ${style.name}`, () => {
      const random = seeded(index + 1);
      for (let positions = 0; positions < POSITIONS_PER_STYLE;) {
        for (const played of styledGame(style, random)) {
          assert.equal(falseClaim(played, style), undefined);
          positions++;
        }
      }
    });
  });
});
