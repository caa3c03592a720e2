import type { Style } from './picture';

export const SQUARE_COLORS: Record<Style['colors'], { light: string; dark: string }> = {
  brown: { light: '#f0d9b5', dark: '#b58863' },
  blue: { light: '#dee3e6', dark: '#8ca2ad' },
  green: { light: '#ffffdd', dark: '#86a666' },
  grey: { light: '#dcdcdc', dark: '#969696' },
};

export const MARK_COLOR = '#ffe014';
export const FAULT_COLOR = '#e01b24';
export const ARROW_COLOR = '#15781b';
/** Dark enough for the light and the dark squares of every board. */
export const COORDINATE_COLOR = '#1c1c1c';
export const RIM_COLOR = '#ececec';
