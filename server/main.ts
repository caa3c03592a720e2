import { createConnection } from 'vscode-languageserver/node';
import { NODE_HOST } from '../cli/disk/node-host';
import { serve } from './serve';

process.on('unhandledRejection', serve(createConnection(), NODE_HOST));
