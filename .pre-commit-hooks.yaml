- id: fen-check
  name: fen check
  description: Checks chess positions and moves.
  entry: fen check --quiet
  args: ['--']
  language: node
  files: '(?i)\.(fen|epd|pgn|md|markdown)$'
- id: fen-fix
  name: fen fix
  description: Applies the fixes that involve no guess.
  entry: fen fix
  args: ['--']
  language: node
  files: '(?i)\.(fen|epd|pgn|md|markdown)$'
