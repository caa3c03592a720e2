import { PROBLEM_COLOR, SQUARE_COLORS } from '../../core/draw';
import PIECES from '../../core/draw/pieces.json';
import { launchBrowser } from './browser';

const { light, dark } = SQUARE_COLORS.brown;

/** A knight with a squiggle under it. */
const ICON = `<svg width="128" height="128" viewBox="0 0 64 64" style="display:block;border-radius:20px">
  <path d="M0 0h64v64H0z" fill="${light}"/><path d="M32 0h32v32H0v32h32z" fill="${dark}"/>
  <g transform="translate(3.5 -4) scale(1.27)">${PIECES['white knight']}</g>
  <path d="M11 54q3.5-5 7 0t7 0 7 0 7 0 7 0 7 0" fill="none" stroke="${PROBLEM_COLOR}" stroke-width="3" stroke-linecap="round"/>
</svg>`;

export async function drawIcon(path: string): Promise<void> {
  const browser = await launchBrowser();
  const page = await browser.newPage({ viewport: { width: 128, height: 128 } });
  await page.setContent(`<body style="margin:0">${ICON}</body>`);
  await page.screenshot({ path, omitBackground: true });
  await browser.close();
}
