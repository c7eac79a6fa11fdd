//! What members and the command line can do.
