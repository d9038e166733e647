//! What Endroll is, how far to trust it, and each game's sources.

use endroll_tools::catalogue::{ListedGame, ListedSource};
use leptos::prelude::*;

use crate::components::common::Title;
use crate::games::catalogue;

#[component]
pub fn About() -> impl IntoView {
    let with_sources = catalogue().games.iter().filter(|game| !game.sources.is_empty());
    view! {
        <Title text="About · Endroll" />
        <div class="prose">
            <h1 id="heading" tabindex="-1">"About Endroll"</h1>
            <p>
                "Endroll is a combat calculator for classic RPGs. It is a fan tool, unconnected with the games' owners. "
                "It holds figures only, and no game art."
            </p>
            <h2>"How far to trust it"</h2>
            <p>
                "Answers are calculated, never sampled. Each step of a breakdown names its source, and says whether it is "
                "game code, documentation or a players' estimate. Where sources disagree, you choose a rule set. "
                "Where no source gives a number, the page asks you for it, or labels its estimate."
            </p>
            <h2>"Your data"</h2>
            <p>
                "Nothing you type, paste or load leaves your browser. A link holds your inputs and nothing else. "
                "Your characters and saved builds stay in this browser, which may clear them: Safari does after a week "
                "without a visit. Export them, under Manage, to be safe. After one visit, everything works offline."
            </p>
            <h2>"On wikis, in chat and in your own programs"</h2>
            <p>"Every table copies as MediaWiki text or Markdown. Copy embed code gives a live answer for an iframe."</p>
            <p>"Endroll's source builds an npm package, which gives the figures of any link:"</p>
            <p class="game-text">
                "import { evaluate } from \"endroll\";\n"
                "evaluate(\"#/gemstone/unarmed?uaf=418&udf=246&mm=89&roll=20\").figures.endroll; // 171"
            </p>
            <p>"The rules themselves are a Rust library, endroll-formulas:"</p>
            <p class="game-text">
                "let kick = Attack::new(Uaf(418), Udf::new(246).unwrap(), Mm(89));\n"
                "unarmed::resolve(&kick).endrolls.with_roll(20); // 171"
            </p>
            {with_sources.map(|game| view! { <Sources game /> }).collect_view()}
            <h2>"License"</h2>
            <p>"Endroll's code is free to use under the MIT or the Apache 2.0 license."</p>
        </div>
    }
}

#[component]
fn Sources(game: &'static ListedGame) -> impl IntoView {
    let item = |credit: &'static ListedSource| {
        let name = match credit.url.as_str() {
            "" => credit.name.as_str().into_any(),
            url => view! { <a href=url>{credit.name.as_str()}</a> }.into_any(),
        };
        view! { <li>{name} ": " {credit.gives.as_str()} "."</li> }
    };
    view! {
        <h2>"Sources for " {game.name.as_str()}</h2>
        <ul>{game.sources.iter().map(item).collect_view()}</ul>
    }
}
