import { Position, Range } from 'vscode';
import type { Extent, Point } from '../core/text';

export const toPosition = ({ line, character }: Point): Position => new Position(line, character);
export const toRange = ({ start, end }: Extent): Range => new Range(toPosition(start), toPosition(end));
export const toPoint = ({ line, character }: Position): Point => ({ line, character });
