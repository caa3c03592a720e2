- id: fen-check
  name: fen check
  description: Checks chess positions and moves.
  entry: fen check --quiet
  language: node
  files: '(?i)\.(fen|epd|pgn|md|markdown)$'
- id: fen-fix
  name: fen fix
  description: Applies the fixes that involve no guess.
  entry: fen fix
  language: node
  files: '(?i)\.(fen|epd|pgn|md|markdown)$'
