import { escapeMarkup } from '../draw/markup';
import ASSETS from './assets.json';

/** Forbids the page to use the network, or to run any script but ours. */
const POLICY = `default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'sha256-${ASSETS.pageScriptHash}'; base-uri 'none'; form-action 'none'`;

const STYLES = {
  lesson: ASSETS.diagrams + ASSETS.lesson,
  games: ASSETS.diagrams + ASSETS.lesson + ASSETS.games,
  worksheet: ASSETS.worksheet,
};

export function htmlPage(kind: keyof typeof STYLES, title: string, body: string, language = 'en'): string {
  return `<!doctype html>
<html lang="${escapeMarkup(language)}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="generator" content="FEN Language Support">
<title>${escapeMarkup(title)}</title>
<style>${STYLES[kind]}</style>
</head>
<body>
<main>
${body}</main>
${kind === 'worksheet' ? '' : `<script>${ASSETS.pageScript}</script>\n`}</body>
</html>
`;
}
