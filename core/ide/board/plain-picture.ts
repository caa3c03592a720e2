import type { Picture } from '../../draw/picture';
import type { PlainPicture } from './types';

export const fromPlainPicture = (plain: PlainPicture): Picture => ({ ...plain, board: Uint8Array.from(plain.board) });
export const toPlainPicture = (picture: Picture): PlainPicture => ({ ...picture, board: [...picture.board] });
