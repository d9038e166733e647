//! The home page, and the screen for a link that does not open. Both lead to every page.

use endroll_tools::catalogue::{Found, ListedGame, ListedPage};
use endroll_tools::sample::Sample;
use endroll_tools::saved::{BUILD, Entry};
use endroll_tools::store::Storage;
use leptos::prelude::*;

use crate::browser::storage::LocalStorage;
use crate::components::character::StorageProblems;
use crate::components::common::{Alert, Title};
use crate::games::{catalogue, games};
use crate::state::{Kept, LAST_CALCULATION};

/// The home page lists this many saved builds, and characters of each game, the latest first.
const MOST_SAVED: usize = 12;

#[component]
pub fn Home() -> impl IntoView {
    let last = LocalStorage.get(LAST_CALCULATION).and_then(|address| catalogue().find(&address));
    let last = last.map(|Found { game, page, address }| {
        let label = format!("Continue your last calculation: {}, {}", game.short_name, page.title);
        view! { <div class="buttons"><a class="button primary" href=address>{label}</a></div> }
    });
    view! {
        <Title text="Endroll: exact combat odds for classic RPGs" />
        <div class="hero">
            <h1 id="heading" tabindex="-1">"Know the roll before you make it"</h1>
            <p class="lead">"Exact odds for classic RPGs: what an attack will do, how the fight goes, and what to change."</p>
            {last}
            <SavedBuilds />
            <StorageProblems />
        </div>
        <Directory />
    }
}

#[component]
pub fn Refusal(why: String) -> impl IntoView {
    view! {
        <Title text="This link does not open · Endroll" />
        <div class="hero">
            <h1 id="heading" tabindex="-1">"This link does not open"</h1>
            <Alert text=why />
            <p class="lead">"These calculators are here."</p>
        </div>
        <Directory />
    }
}

#[component]
fn SavedBuilds() -> impl IntoView {
    let kept: Kept = expect_context();
    let link = |entry: &Entry| {
        let Found { game, address, .. } = catalogue().find(&entry.link).filter(|_| entry.kind == BUILD)?;
        Some(view! { <a href=address>{entry.name.clone()} " " <small>{game.short_name.as_str()}</small></a> })
    };
    move || {
        let links: Vec<_> = kept.saved.read().entries().iter().rev().filter_map(link).take(MOST_SAVED).collect();
        (!links.is_empty()).then(|| view! { <nav class="examples own" aria-label="Your saved builds"><span>"Your builds"</span>{links}</nav> })
    }
}

#[component]
fn Directory() -> impl IntoView {
    view! { <div class="directory">{catalogue().games.iter().map(|game| view! { <GameCard game /> }).collect_view()}</div> }
}

#[component]
fn GameCard(game: &'static ListedGame) -> impl IntoView {
    let entry =
        |page: &'static ListedPage| view! { <li><a href=format!("#/{}", page.route)>{page.question.as_str()}</a></li> };
    let held = games().iter().find(|held| held.id == game.id);
    let sample = game.sample.clone().or_else(|| held.map(|held| Sample::of(held.front)));
    view! {
        <section class="card game accented" style=("--accent-light", game.accent_light.as_str()) style=("--accent-dark", game.accent_dark.as_str())>
            <h2>{game.name.as_str()}</h2>
            {sample.map(|sample| view! { <SampleAnswer sample /> })}
            <MyCharacters game=&game.id name=&game.name />
            <ul>{game.pages.iter().map(entry).collect_view()}</ul>
        </section>
    }
}

#[component]
fn SampleAnswer(sample: Sample) -> impl IntoView {
    let figure = |(label, text)| view! { <span><small>{label}</small> " " <b>{text}</b></span> };
    view! {
        <a class="sample" href=sample.address>
            <small>{sample.name}</small>
            <strong>{sample.verdict}</strong>
            <span class="sample-figures">{sample.figures.into_iter().take(3).map(figure).collect_view()}</span>
        </a>
    }
}

/// `game` is a game's id.
#[component]
fn MyCharacters(game: &'static str, name: &'static str) -> impl IntoView {
    let kept: Kept = expect_context();
    move || {
        let roster = kept.roster.read();
        let link = |(id, name)| Some(view! { <a href=roster.get(id)?.address()>{name}</a> });
        let links: Vec<_> = roster.names(game).into_iter().rev().take(MOST_SAVED).filter_map(link).collect();
        let label = format!("Your characters in {name}");
        (!links.is_empty())
            .then(|| view! { <nav class="examples own" aria-label=label><span>"Yours"</span>{links}</nav> })
    }
}
