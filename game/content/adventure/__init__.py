"""The adventure's files."""
