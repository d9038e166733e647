//! The server that the character plays on.

use endroll_formulas::maple::{Server, Version};
use endroll_model::field::{Field, Inputs, Role};
use endroll_model::layout::{Group, Part};

pub static VERSION: Field<Version> = Field::choice("version", "Game version", "v83")
    .help("In v62 some skills are weaker, the cap is 99,999, and Arrow Bomb deals 50% to the monster that it strikes.")
    .role(Role::Given);

pub static GROUP: Group = Group { title: "Server", parts: &[Part::Wide(&VERSION.spec)] };

pub fn server(inputs: &Inputs) -> Server {
    let mut server = Server::default();
    server.version = inputs.get(&VERSION);
    server
}
