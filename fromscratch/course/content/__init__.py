"""What a course is made of: its exercises, assignments and sealed packs."""
