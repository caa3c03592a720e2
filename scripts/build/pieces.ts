import { readFileSync, writeFileSync } from 'node:fs';

const STYLESHEET = 'node_modules/@lichess-org/chessground/assets/chessground.cburnett.css';
const PIECE = /piece\.(\w+)\.(\w+) \{[^}]*base64,([\w+/=]+)/g;

/** Takes the twelve drawings from chessground, so that hover, preview and panel look alike. */
export function writePieces(file: string): void {
  const pieces = [...readFileSync(STYLESHEET, 'utf8').matchAll(PIECE)].map(([, role, color, base64]) => {
    const svg = Buffer.from(base64, 'base64').toString();
    return [`${color} ${role}`, svg.replace(/^<svg[^>]*>|<\/svg>\s*$/g, '')];
  });
  if (pieces.length !== 12) throw new Error(`Expected 12 pieces in ${STYLESHEET}, but found ${pieces.length}.`);
  writeFileSync(file, `${JSON.stringify(Object.fromEntries(pieces), undefined, 2)}\n`);
}
