//! What an operator relies on: recovery from faults, limits, and the tools.
