import type { Range } from 'vscode-languageserver';
import { URI } from 'vscode-uri';
import { TABLE, firstFixes, type AnalysedBlock } from '../../../core/document';
import { ignoreEdits } from '../../../core/ide';
import { DUPLICATE_POSITION, type Problem, type Rule } from '../../../core/rules';
import { CONFIG_NAME } from '../../../workspace/config';
import { toDiagnostic } from '../../diagnostics';
import type { Documents } from '../../documents';
import type { OpenDocument } from '../../open-document';
import { bulkEdits } from '../fix-all';
import { changing, type Offer } from './offer';

/** A selection may span a whole file, but the menu of fixes must stay short. */
const MOST_LINES = 50;
const MOST_PROBLEMS = 20;

/** Other programs would take a comment in a table for a row, so a table's rule is switched off in the settings. */
function ignoreInTable(documents: Documents, { uri }: OpenDocument, { code }: Rule): Offer[] {
  const file = documents.files.locate(URI.parse(uri));
  const title = `Ignore ${code} in this file (in ${CONFIG_NAME})`;
  return file ? [{ title, perform: () => documents.ignoreInConfig(file, code) }] : [];
}

function ignoreOffers(
  documents: Documents,
  document: OpenDocument,
  analysed: AnalysedBlock,
  problem: Problem,
): Offer[] {
  if (document.container === TABLE) return ignoreInTable(documents, document, problem.rule);
  const edits = ignoreEdits(document, analysed, problem);
  if (!edits) return [];
  return [
    ...(edits.here ? [{ title: `Ignore ${problem.rule.code} here`, edit: changing(document, [edits.here]) }] : []),
    { title: `Ignore ${problem.rule.code} in this file`, edit: changing(document, [edits.inFile]) },
  ];
}

const fixAllOfKind = (document: OpenDocument, rule: Rule): Offer => ({
  title: `Fix all of this kind in the file (${rule.code})`,
  edit: async (token) => changing(document, await bulkEdits(document, firstFixes([rule]), token)),
});

function occursAgain({ blocks, duplicates }: OpenDocument, { rule }: Problem): boolean {
  if (rule !== DUPLICATE_POSITION) return (blocks.tally.countByRule.get(rule) ?? 0) > 1;
  return duplicates.size > 1 || [...duplicates.values()].flat().length > 1;
}

export function quickFixes(documents: Documents, document: OpenDocument, range: Range): Offer[] {
  const blocks = [...document.blocksIn(range.start.line, Math.min(range.end.line, range.start.line + MOST_LINES))];
  const found = blocks.flatMap((analysed) => {
    const [start, end] = [analysed.lines.toOffset(range.start), analysed.lines.toOffset(range.end)];
    const overlapping = document.problemsAt(analysed).filter((problem) => problem.start <= end && start <= problem.end);
    return overlapping.map((problem) => ({ analysed, problem }));
  });
  const fixesByEdits = new Map<string, Offer>();
  const fixAllByRule = new Map<Rule, Offer>();
  const ignoresByTitle = new Map<string, Offer>();
  for (const { analysed, problem } of found.slice(0, MOST_PROBLEMS)) {
    const diagnostics = [toDiagnostic(document.uri, problem, problem.level, analysed.lines)];
    const fixes = problem.fixes?.() ?? [];
    // Editors sort the preferred fix to the top, so no other than the first may be.
    const isFirstPreferred = fixes.length === 1 || fixes.some(({ safe }) => safe);
    for (const [index, { title, edits }] of fixes.entries()) {
      const textEdits = edits.map((edit) => analysed.lines.toTextEdit(edit));
      // Several problems may have the same fix, as after a bad paste. It is offered once.
      const key = JSON.stringify(textEdits);
      const known = fixesByEdits.get(key);
      if (known) known.diagnostics?.push(...diagnostics);
      else {
        const isPreferred = index === 0 && isFirstPreferred;
        fixesByEdits.set(key, {
          title,
          edit: changing(document, textEdits),
          diagnostics: [...diagnostics],
          isPreferred,
        });
      }
    }
    const canFixAll = fixes.length > 0 && !fixes[0].dropsWords && document.container.rewritable;
    if (canFixAll && !fixAllByRule.has(problem.rule) && occursAgain(document, problem))
      fixAllByRule.set(problem.rule, { ...fixAllOfKind(document, problem.rule), diagnostics });
    for (const ignore of ignoreOffers(documents, document, analysed, problem))
      if (!ignoresByTitle.has(ignore.title)) ignoresByTitle.set(ignore.title, { ...ignore, diagnostics });
  }
  return [...fixesByEdits.values(), ...fixAllByRule.values(), ...ignoresByTitle.values()];
}
