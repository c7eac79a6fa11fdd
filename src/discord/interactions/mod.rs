//! Commands, presses and suggestions: reading them, and answering in time.

mod commands;
mod incoming;
mod registration;
mod responder;

use serenity::all::Interaction;

pub use self::responder::Ticket;
use super::Bot;

impl Bot {
    pub(super) async fn interact(&self, interaction: Interaction) {
        let ticket =
            |kind| Ticket { id: interaction.id(), token: interaction.token().into(), kind };
        let (ticket, asked) = match &interaction {
            Interaction::Command(command) => (ticket("command"), incoming::from_command(command)),
            Interaction::Component(press) => (ticket("press"), incoming::from_press(press)),
            Interaction::Autocomplete(typing) => {
                return self.suggest(ticket("autocomplete"), typing).await;
            }
            _ => return,
        };
        drop(interaction);
        self.answer(ticket, asked).await;
    }
}
