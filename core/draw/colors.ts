import type { Ink } from '../chess/board';
import type { Style } from './picture';

export const SQUARE_COLORS: Record<Style['colors'], { light: string; dark: string }> = {
  brown: { light: '#f0d9b5', dark: '#b58863' },
  blue: { light: '#dee3e6', dark: '#8ca2ad' },
  green: { light: '#ffffdd', dark: '#86a666' },
  grey: { light: '#dcdcdc', dark: '#969696' },
};

export const MARK_COLOR = '#ffe014';
export const PROBLEM_COLOR = '#e01b24';
export const INK_COLORS: Record<Ink, string> = { green: '#15781b', red: '#b01818', blue: '#0a45b0', yellow: '#e68f00' };
export const COORDINATE_COLOR = '#1c1c1c';
export const RIM_COLOR = '#ececec';
