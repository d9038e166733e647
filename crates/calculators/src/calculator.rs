//! What a calculator declares, and the one trait that joins it to its rules.

use endroll_formulas::odds::Dist;

use crate::field::Field;
use crate::figure::{Answer, Figure};
use crate::format::mid_sentence;
use crate::inputs::Inputs;
use crate::report::{Notice, Report};
use crate::work::{Job, Request};

/// A game, or "any game".
pub struct Game {
    /// Names its accent colour in the style sheet.
    pub id: &'static str,
    pub name: &'static str,
    /// What fits in a phone's menu.
    pub short_name: &'static str,
    pub summary: &'static str,
    /// Whether a field describes the target, which compared builds share unless the player says otherwise.
    pub is_target: fn(&Field) -> bool,
}

/// One page: what goes in, what comes out, and how to get from one to the other.
pub struct Calculator {
    /// What follows `#/` in a link.
    pub route: &'static str,
    pub game: &'static Game,
    pub title: &'static str,
    pub summary: &'static str,
    /// In groups, so that pages can share one. A total comes after the totals that carry into it.
    pub fields: &'static [&'static [&'static Field]],
    /// The first is the one that tools start on.
    pub figures: &'static [&'static Figure],
    /// A bare route opens the first.
    pub examples: &'static [Example],
    pub questions: &'static [Question],
    /// Whether the menu carries the inputs to this game's other pages.
    pub shares_inputs: bool,
    /// Whether a field bears on this page. One that does not is kept for the game's other pages, and tools skip it.
    pub uses: fn(&Field) -> bool,
    /// Targets that players can define, save and pick again.
    pub own_target: Option<OwnTarget>,
    /// Reads the inputs. Keep it cheap: a sweep calls it at every point.
    pub start: fn(&Inputs) -> Box<dyn Calculation>,
}

/// An example is just a link.
pub struct Example {
    pub name: &'static str,
    /// What follows `?`.
    pub keys: &'static str,
}

/// One of a game's usual questions, answered by the solver in one click.
pub struct Question {
    pub label: &'static str,
    /// Link keys, such as `solve=uaf&figure=hit_chance&at_least=1`. Field keys may join them.
    pub keys: &'static str,
    pub offered: fn(&Inputs) -> bool,
}

/// How a target of the player's own, such as a private server's monster, is saved.
pub struct OwnTarget {
    /// "monster". It also names the kind of saved entry, so it never changes.
    pub noun: &'static str,
    /// The picker that saved ones join. The fields that it [`fills`](Field::fills) are the ones saved.
    pub picker: &'static Field,
    /// A text field that carries the name in links.
    pub name: &'static Field,
}

/// A calculator at work on one set of inputs. Work out each thing when it is first asked for.
pub trait Calculation {
    /// One of the calculator's figures.
    fn figure(&self, figure: &Figure) -> Answer;

    /// What the page shows on the keystroke, apart from the figures. It must not touch slow work.
    fn report(&self) -> Report;

    /// A cheap, proven range for a slow figure. Sweeps draw it first, and the solver skips what it rules out.
    fn bracket(&self, _figure: &Figure) -> Option<(f64, f64)> {
        None
    }

    /// Fills the sections that [`report`](Self::report) left for [later](crate::report::Section::later).
    /// It runs in the worker, and its sentence follows the quick one.
    fn slow_report(&self) -> Report {
        Report::default()
    }

    /// Whether the slow work is sure to take only a few milliseconds this time. It is then done on the keystroke,
    /// since a browser holds back the worker's reply until it has painted.
    fn is_light(&self) -> bool {
        false
    }

    /// Slow work that is long enough to need progress, in place of [`slow_report`](Self::slow_report).
    fn long_job(&self, _request: Request) -> Option<Box<dyn Job>> {
        None
    }

    /// The numbers that a player sees in the game, for overlays and for checking hits against.
    fn damage(&self) -> Option<Damage> {
        None
    }
}

/// The distribution of one damage number.
pub struct Damage {
    /// "Raw damage".
    pub label: &'static str,
    /// Given that the attack lands.
    pub landed: Dist,
    pub hit_chance: f64,
}

impl Calculator {
    /// A calculator with nothing to type and no figures. Fill in the rest with `..Calculator::new(…)`.
    pub const fn new(
        route: &'static str,
        game: &'static Game,
        title: &'static str,
        start: fn(&Inputs) -> Box<dyn Calculation>,
    ) -> Self {
        Self {
            route,
            game,
            title,
            summary: "",
            fields: &[],
            figures: &[],
            examples: &[],
            questions: &[],
            shares_inputs: false,
            uses: |_| true,
            own_target: None,
            start,
        }
    }

    pub fn all_fields(&self) -> impl Iterator<Item = &'static Field> + use<> {
        self.fields.iter().flat_map(|group| group.iter().copied())
    }

    /// Whether a change to `field` can matter here, with these inputs.
    pub fn feels(&self, field: &Field, inputs: &Inputs) -> bool {
        (self.uses)(field) && (field.relevant)(inputs)
    }

    pub fn field(&self, key: &str) -> Option<&'static Field> {
        self.all_fields().find(|field| field.key == key)
    }

    pub fn figure(&self, name: &str) -> Option<&'static Figure> {
        self.figures.iter().copied().find(|figure| figure.name == name)
    }

    /// One figure, and nothing else.
    pub fn answer(&self, inputs: &Inputs, figure: &Figure) -> Answer {
        (self.start)(inputs).figure(figure)
    }

    /// Whether it predicts damage numbers that a player could check, going by its first example.
    pub fn has_damage(&self) -> bool {
        let example = crate::link::Link::parse(self.route).map(|link| link.build(0)).unwrap_or_default();
        (self.start)(&example).damage().is_some()
    }

    /// Everything that the page shows on the keystroke.
    pub fn quick_report(&self, inputs: &Inputs) -> Report {
        self.report(inputs, false)
    }

    /// Everything that the worker adds.
    pub fn slow_report(&self, inputs: &Inputs) -> Report {
        self.report(inputs, true)
    }

    fn report(&self, inputs: &Inputs, slow: bool) -> Report {
        let calculation = (self.start)(inputs);
        let mut report = if slow { calculation.slow_report() } else { calculation.report() };
        let wanted = self.figures.iter().filter(|figure| figure.slow == slow);
        report.figures = wanted.map(|figure| (figure.name.to_owned(), calculation.figure(figure))).collect();
        report.notices.extend(self.other_rule_sets(inputs, calculation.as_ref(), slow));
        report
    }

    /// A notice for each other rule set that changes a headline figure. Slow ones are worked out only where no
    /// quick one has told the player so already.
    fn other_rule_sets(&self, inputs: &Inputs, ours: &dyn Calculation, slow: bool) -> Vec<Notice> {
        let Some(field) = self.all_fields().find(|field| field.is_rule_set) else { return Vec::new() };
        let notice = |id: &str, label: &str| {
            let theirs = (self.start)(&inputs.with(field, id));
            let differing = match self.differing_headlines(ours, theirs.as_ref(), false) {
                quick if !slow => quick,
                quick if quick.is_empty() => self.differing_headlines(ours, theirs.as_ref(), true),
                _ => return None,
            };
            (!differing.is_empty())
                .then(|| Notice::info(format!("Under the “{label}” rules: {}.", differing.join(", "))))
        };
        let chosen = inputs.word(field);
        let others = field.choices().iter().filter(|choice| choice.id != chosen);
        others.filter_map(|choice| notice(&choice.id, &choice.label)).collect()
    }

    fn differing_headlines(&self, ours: &dyn Calculation, theirs: &dyn Calculation, slow: bool) -> Vec<String> {
        let differing = |figure: &&Figure| {
            let [our_text, text] =
                [ours, theirs].map(|calculation| figure.tile_text(&|figure| calculation.figure(figure)));
            let label = mid_sentence(figure.tile_label());
            (!text.is_empty() && text != our_text).then(|| match theirs.figure(figure) {
                Answer::Missing(reason) => format!("no {label} ({})", mid_sentence(&reason)),
                _ => format!("{label} {text}"),
            })
        };
        self.figures.iter().filter(|figure| figure.headline && figure.slow == slow).filter_map(differing).collect()
    }
}

impl PartialEq for Calculator {
    fn eq(&self, other: &Self) -> bool {
        self.route == other.route
    }
}

impl std::fmt::Debug for Calculator {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.write_str(self.route)
    }
}
