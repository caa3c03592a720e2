import assert from 'node:assert/strict';
import { fixed } from '../../../support/marked';
import { D4, START, WHOLE } from '../../../support/positions';

const offers = (text: string, ...wanted: string[]) =>
  it(JSON.stringify(text), () => assert.deepEqual(fixed('fen', text), wanted));
const leadsWith = (text: string, wanted: string, extension = 'fen') =>
  it(JSON.stringify(text), () => assert.equal(fixed(extension, text)[0], wanted));

describe('quick fixes', () => {
  const damaged = [
    `“${WHOLE}”`,
    `[FEN "${WHOLE}"]`,
    WHOLE.replaceAll(' ', '\u00a0'),
    WHOLE.replaceAll(' ', ', '),
    WHOLE.replaceAll('/', ' / '),
    WHOLE.replaceAll('/', '\\/'),
    WHOLE.replaceAll('/', '\\'),
    WHOLE.replace('rnbq', '♜♞♝♛'),
    WHOLE.replace('KB', 'КВ'),
    WHOLE.replace('KB', 'K\u200bB'),
    WHOLE.replace('BNR', 'BSR'),
    WHOLE.replace('pppppppp', 'ppppppp'),
    WHOLE.replace('8/8/', '8/'),
    WHOLE.replace('8/8/', '8/8/8/'),
    WHOLE.replace('P/R', 'PR'),
    WHOLE.replace('8', '1'.repeat(8)),
    WHOLE.replace('-', '—'),
    WHOLE.replace('KQkq', 'KQ kq'),
    WHOLE.replace('KQkq', 'KQkz'),
    WHOLE.replace('KQkq -', 'KQkq'),
    WHOLE.replace('w K', 'wK'),
    WHOLE.replace('0 1', '0 l'),
    WHOLE.replace('KQkq', 'K Q k q'),
    WHOLE.replace('QKB', 'QB'),
    WHOLE.replace('QKB', 'QXB'),
    WHOLE.replace('8', 'B'),
    WHOLE.replace('r', 'R'),
    'tsldklst/bbbbbbbb/8/8/8/8/BBBBBBBB/TSLDKLST w KQkq - 0 1',
    'RNBQKBNR/PPPPPPPP/8/8/8/8/pppppppp/rnbqkbnr w KQkq - 0 1',
    WHOLE.replace('r/p', '/rp'),
    WHOLE.replace('r/p', 'r7p'),
    WHOLE.replace('q -', 'qx-'),
    `${START} 0 1`,
    START,
  ];
  for (const text of damaged) leadsWith(text, WHOLE);

  offers(`${START} x KQkq - 0 1`, WHOLE, `${START} b KQkq - 0 1`);
  offers(`${D4} b KQkq d4 0 1`, `${D4} b KQkq d3 0 1`, `${D4} b KQkq - 0 1`);
  offers(`${D4} w KQkq d3 0 1`, `${D4} b KQkq d3 0 1`, `${D4} w KQkq - 0 1`);
  offers(`${START} w KQkq - 1 0`, `${START} w KQkq - 1 1`, WHOLE, `${START} w KQkq - 1 2`);
  offers('r3k3/p7/8/8/8/8/P7/4K2R', 'r3k3/p7/8/8/8/8/P7/4K2R w Kq - 0 1', 'r3k3/p7/8/8/8/8/P7/4K2R b Kq - 0 1');
  leadsWith('rnbkqbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBKQBNR w KQkq - 0 1', WHOLE);
  leadsWith(`"${WHOLE}" # start`, `${WHOLE} # start`);
  leadsWith(`${START} w`, `${START} w KQkq -`, 'epd');

  leadsWith(`${START} w KQkq - - bm e4;`, `${START} w KQkq - bm e4;`, 'epd');
  leadsWith(`${START} w KQkq 3+3 - 0 1`, `${START} w KQkq - 3+3 0 1`);
  leadsWith(`${START} w +0+0 KQkq - 0 1`, `${WHOLE} +0+0`);
  leadsWith(
    '# fen-variant: zh\nr1b1k3/8/8/8/8/8/8/4K3 w - - 0 9 Qn',
    '# fen-variant: zh\nr1b1k3/8/8/8/8/8/8/4K3[Qn] w - - 0 9',
  );
  leadsWith(`${WHOLE.replace('pppppppp', 'ppppppp1')} P`, WHOLE.replace('pppppppp', 'ppppppp1').replace(' ', '[P] '));
  offers(`${START}/ w KQkq - 0 1`, WHOLE, `${START}[] w KQkq - 0 1`);
  offers('# fen-ignore-file illegal-move', '# fen-ignore-file epd/illegal-move', '# fen-ignore-file pgn/illegal-move');

  it('do not offer the other side when both kings are in check', () =>
    assert.deepEqual(
      [...new Set(fixed('fen', 'k6r/8/8/8/8/8/8/R6K w - - 0 1').map((text) => text.split(' ')[1]))],
      ['w'],
    ));

  describe("keep the container's encoding", () => {
    for (const space of ['_', '+', '%20']) {
      const link = (fen: string) => `<https://example.org/?fen=${fen.replaceAll(' ', space).replaceAll('/', '%2F')}>`;
      leadsWith(link(`${START} w KQkq 0 1`), link(WHOLE), 'md');
      leadsWith(link(WHOLE.replace('8/8/', '8/')), link(WHOLE), 'md');
    }
    leadsWith(`> ${START} KQkq\r\n> w - 0 1`, `> ${START} w\r\n> KQkq - 0 1`, 'md');
  });
});
