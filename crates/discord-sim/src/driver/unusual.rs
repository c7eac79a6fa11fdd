//! Parts of an interaction that Discord's spec allows and serenity 0.12.5 cannot read.

use serde_json::{Value, json};

use crate::interactions::Kind;
use crate::messages::Cause;

/// Gives a user or a member a decoration and a nameplate that have no SKU.
pub fn decorate(profile: &mut Value) {
    profile["avatar_decoration_data"] =
        json!({ "asset": "a_0123456789abcdef0123456789abcdef", "sku_id": null });
    profile["collectibles"] = json!({
        "nameplate": { "asset": "nameplates/plain/", "label": "", "palette": "sky", "sku_id": null },
    });
}

/// A message's `interaction_metadata`, without its optional `user`.
pub fn metadata(cause: &Cause) -> Value {
    let mut metadata = json!({
        "id": cause.interaction.to_string(), "type": cause.kind.code(),
        "authorizing_integration_owners": cause.installs.owners_json(),
    });
    if let Kind::Press { message } = cause.kind {
        metadata["interacted_message_id"] = json!(message.to_string());
    }
    metadata
}
