"""What scenes are made of. Each part draws itself, and says what it means and what a tap does."""
