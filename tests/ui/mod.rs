//! The wording and the `custom_id` format.

mod custom_ids;
