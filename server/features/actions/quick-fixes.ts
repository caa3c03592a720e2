import type { Range } from 'vscode-languageserver';
import { URI } from 'vscode-uri';
import { TABLE, firstFixes, type AnalysedBlock } from '../../../core/document';
import { ignoreEdits } from '../../../core/ide';
import { DUPLICATE_POSITION, UNFINISHED, type Problem, type Rule } from '../../../core/rules';
import { lineAround, list, touches } from '../../../core/text';
import { CONFIG_NAME } from '../../../workspace/config';
import { toDiagnostic } from '../../diagnostics';
import type { Documents } from '../../documents';
import type { OpenDocument } from '../../open-document';
import { bulkEdits } from '../fix-all';
import { changing, type Offer } from './offer';

/** A selection may span a whole file, but the menu of fixes must stay short. */
const MOST_LINES = 50;
const MOST_PROBLEMS = 20;

/**
 * VS Code asks for the fixes of each diagnostic on the cursor's line, and merges those with the same title. Each
 * "Ignore" offer therefore covers all the problems of the line, so that it is listed only once.
 */
function ignoreOffers(documents: Documents, document: OpenDocument, analysed: AnalysedBlock, first: Problem): Offer[] {
  const line = lineAround(analysed.text, first.start);
  // The "unfinished" hint vanishes by itself, and a fix for it would keep the light bulb on during typing.
  const problems = document
    .problemsAt(analysed)
    .filter(({ rule, start }) => rule !== UNFINISHED && touches(line, start));
  const codes = [...new Set(problems.map(({ rule }) => rule.code))];
  const title = `Ignore ${list(codes)}`;
  if (codes.length === 0) return [];
  if (document.container === TABLE) {
    // Other programs would take a comment in a table for a row, so its rules are switched off in the settings.
    const file = documents.files.locate(URI.parse(document.uri));
    return file
      ? [{ title: `${title} in this file (in ${CONFIG_NAME})`, perform: () => documents.ignoreInConfig(file, codes) }]
      : [];
  }
  const edits = ignoreEdits(document, analysed, problems);
  return [
    ...(edits?.here ? [{ title: `${title} here`, edit: changing(document, [edits.here]) }] : []),
    ...(edits ? [{ title: `${title} in this file`, edit: changing(document, [edits.inFile]) }] : []),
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
  for (const { analysed, problem } of found.slice(0, MOST_PROBLEMS)) {
    const diagnostics = [toDiagnostic(document.uri, problem, problem.level, analysed.lines)];
    const fixes = problem.fixes?.() ?? [];
    // Editors sort the preferred fix to the top, so only the first fix may be marked as preferred.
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
    const canFixAll = fixes.length > 0 && !fixes[0].isNeverInBulk && document.container.rewritable;
    if (canFixAll && !fixAllByRule.has(problem.rule) && occursAgain(document, problem))
      fixAllByRule.set(problem.rule, { ...fixAllOfKind(document, problem.rule), diagnostics });
  }
  const ignores = found.length > 0 ? ignoreOffers(documents, document, found[0].analysed, found[0].problem) : [];
  return [...fixesByEdits.values(), ...fixAllByRule.values(), ...ignores];
}
