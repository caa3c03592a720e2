import { workspace, type Uri } from 'vscode';
import { readStyle, type Style } from '../core/draw';

export const styleFor = (resource: Uri | undefined): Style =>
  readStyle(workspace.getConfiguration('fen', resource).get('board'));
