"""Code that `Console.load` sends to a board's prompt. It runs there, never on the host."""
