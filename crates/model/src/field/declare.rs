//! What a field can declare about itself.

use std::ops::RangeInclusive;

use super::{Changes, Choice, Feeds, Field, FieldSpec, Inputs, Kind, Role, TotalShift, Value};

impl<T> Field<T> {
    /// Whose it is, where the label alone is ambiguous outside the form: "Defender".
    pub const fn owner(mut self, owner: &'static str) -> Self {
        self.spec.owner = owner;
        self
    }

    /// What its "?" says.
    pub const fn help(mut self, help: &'static str) -> Self {
        self.spec.help = help;
        self
    }

    /// Shown after the number. With "%" or "x", players may type that too.
    pub const fn unit(mut self, unit: &'static str) -> Self {
        self.spec.unit = unit;
        self
    }

    /// What a player would add at a time: 1 Strength, 10 UAF.
    pub const fn step(mut self, step: f64) -> Self {
        self.spec.step = step;
        self
    }

    /// Which tools may vary it.
    pub const fn role(mut self, role: Role) -> Self {
        self.spec.role = role;
        self
    }

    /// For a [`Role::Buff`]: when the character can cast it, and needs nobody else to.
    pub const fn own_when(mut self, is_own: fn(&Inputs) -> bool) -> Self {
        self.spec.is_own = is_own;
        self
    }

    /// The figures that depend on it, if not all do.
    pub const fn feeds(mut self, feeds: Feeds) -> Self {
        self.spec.feeds = feeds;
        self
    }

    /// It describes the target, which compared builds share unless the player says otherwise.
    pub const fn of_target(mut self) -> Self {
        self.spec.is_target = true;
        self
    }

    /// When it matters. At other times the form and the tools leave it out, and links keep it.
    pub const fn when(mut self, relevant: fn(&Inputs) -> bool) -> Self {
        self.spec.relevant = Some(relevant);
        self
    }

    /// Its value while nothing is typed: built up from parts, or looked up from a picker.
    pub const fn auto(mut self, auto: fn(&Inputs) -> Option<Value>) -> Self {
        self.spec.auto = Some(auto);
        self
    }

    /// When nobody knows its value, `request` gives a sentence that asks for it. Until the player types one, the
    /// figures that it [feeds](Self::feeds) are withheld, in every tool too.
    pub const fn unknown_when(mut self, request: fn(&Inputs) -> Option<String>) -> Self {
        self.spec.unknown = Some(request);
        self
    }

    /// It is a total that the player reads off the game, and that moves when one of its parts changes.
    pub const fn total(mut self, shift: TotalShift) -> Self {
        self.spec.total = Some(shift);
        self
    }

    /// It is read off the game beside the totals, as a level is. Setting it in the form never moves them.
    pub const fn stat(mut self) -> Self {
        self.spec.is_stat = true;
        self
    }

    /// As it rises, each figure only rises or only falls, so Solve may bisect.
    pub const fn steady(mut self) -> Self {
        self.spec.is_steady = true;
        self
    }

    /// What this character can reach. Advice stays inside it, though a link may go beyond.
    pub const fn limits(mut self, limits: fn(&Inputs) -> RangeInclusive<f64>) -> Self {
        self.spec.limits = Some(limits);
        self
    }

    /// A label that suits these inputs better, such as this job's name for a skill.
    pub const fn labeled_by(mut self, label: fn(&Inputs) -> Option<&'static str>) -> Self {
        self.spec.own_label = Some(label);
        self
    }

    /// The picks that fill it. A new pick clears what was typed over the last one.
    pub const fn cleared_by(mut self, picks: &'static [&'static FieldSpec]) -> Self {
        self.spec.cleared_by = picks;
        self
    }

    /// What else the form sets with a new pick, such as a job's usual weapon. A link sets only what it names.
    pub const fn also_sets(mut self, changes: fn(&Inputs, &Value) -> Changes) -> Self {
        self.spec.also_sets = changes;
        self
    }

    /// On a picker: the text field that names a pick which only one browser knows.
    pub const fn named_by(mut self, name: &'static Field<String>) -> Self {
        self.spec.named_by = Some(&name.spec);
        self
    }

    /// Rewrites a number's text before it is read, where players have a way of their own to write it.
    pub const fn normalize(mut self, normalize: fn(&str) -> String) -> Self {
        self.spec.normalize = normalize;
        self
    }

    /// What else its text may tell: `160 (35+125)` holds the part that comes from gear.
    pub const fn also_reads(mut self, changes: fn(&str) -> Changes) -> Self {
        self.spec.also_reads = changes;
        self
    }

    /// Which choices the form and the tools offer. A link may name any.
    pub const fn offered(mut self, offered: fn(&Inputs, &Choice) -> bool) -> Self {
        if let Kind::Choice(options) | Kind::List(options) = &mut self.spec.kind {
            options.offered = offered;
        }
        self
    }

    /// Which choices are advice that this character can follow.
    pub const fn advised(mut self, advised: fn(&Inputs, &Choice) -> bool) -> Self {
        if let Kind::Choice(options) = &mut self.spec.kind {
            options.advised = advised;
        }
        self
    }

    /// For a long list: gives a choice's detail from its id, so that opening a link need not write them all.
    pub const fn detailed(mut self, detail: fn(&str) -> Option<String>) -> Self {
        if let Kind::Choice(options) | Kind::List(options) = &mut self.spec.kind {
            options.detail = detail;
        }
        self
    }
}
