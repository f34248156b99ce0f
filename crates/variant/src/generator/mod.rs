//! Makes puzzles of the sizes and rules that people ask for.
