"""One module of constants per board, named after its board.board_id (docs/boards.md)."""
