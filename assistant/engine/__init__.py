"""A loaded assistant, its conversations and their actions."""
