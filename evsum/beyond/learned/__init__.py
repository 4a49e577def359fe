"""The default system: a small model predicts which words a person would use."""
