//! What a field can declare about itself, in groups by purpose.

use std::ops::RangeInclusive;

use super::{Changes, Choice, Field, FieldSpec, Inputs, Kind, Role, Subject, TotalShift, TypedAs, Value};

/// Its words.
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

    /// A label that suits these inputs better, such as this job's name for a skill.
    pub const fn labeled_by(mut self, label: fn(&Inputs) -> Option<&'static str>) -> Self {
        self.spec.form.own_label = Some(label);
        self
    }
}

/// What it is about, if not the build.
impl<T> Field<T> {
    /// See [`Subject::Target`].
    pub const fn of_target(mut self) -> Self {
        self.spec.subject = Subject::Target;
        self
    }

    /// See [`Subject::Question`].
    pub const fn of_question(mut self) -> Self {
        self.spec.subject = Subject::Question;
        self
    }
}

/// Where its value comes from. A typed value always wins.
impl<T> Field<T> {
    /// Its value while nothing is typed: built up from parts, or looked up from a picker.
    pub const fn auto(mut self, auto: fn(&Inputs) -> Option<Value>) -> Self {
        self.spec.source.auto = Some(auto);
        self
    }

    /// A likely value, while nothing is typed and [`auto`](Self::auto) gives none. The form marks it as a guess.
    ///
    /// A guess is never written down, so it follows the other fields and cannot replace anything.
    pub const fn guess(mut self, guess: fn(&Inputs) -> Option<Value>) -> Self {
        self.spec.source.guess = Some(guess);
        self
    }

    /// It is a total that the player reads off the game. See [`Totals`](super::Totals).
    pub const fn total(mut self, shift: TotalShift) -> Self {
        self.spec.source.total = Some(shift);
        self
    }

    /// The picks that fill it. A new pick clears what was typed over the last one.
    pub const fn cleared_by(mut self, picks: &'static [&'static FieldSpec]) -> Self {
        self.spec.source.cleared_by = picks;
        self
    }
}

/// How its control behaves.
impl<T> Field<T> {
    /// When it matters. At other times the form and the tools leave it out, and links keep it.
    pub const fn when(mut self, relevant: fn(&Inputs) -> bool) -> Self {
        self.spec.form.relevant = Some(relevant);
        self
    }

    /// The players' own way to write the number: `160 (35+125)` is 160, and tells what comes from gear.
    pub const fn typed_as(mut self, read: TypedAs) -> Self {
        self.spec.form.typed_as = read;
        self
    }

    /// What else the form sets with a new pick. A link sets only what it names.
    pub const fn also_sets(mut self, changes: fn(&Inputs, &Value) -> Changes) -> Self {
        self.spec.form.also_sets = changes;
        self
    }

    /// On a picker: the text field that names a pick which only one browser knows.
    pub const fn named_by(mut self, name: &'static Field<String>) -> Self {
        self.spec.form.named_by = Some(&name.spec);
        self
    }

    /// Which choices the form and the tools offer. A link may name any.
    pub const fn offered(mut self, offered: fn(&Inputs, &Choice) -> bool) -> Self {
        if let Kind::Choice(options) | Kind::List(options) | Kind::Bag(options) = &mut self.spec.kind {
            options.offered = offered;
        }
        self
    }

    /// What a search shows beside the choice with this id, such as what it would gain. Only the choices in view ask.
    pub const fn detailed(mut self, detail: fn(&Inputs, &str) -> Option<String>) -> Self {
        if let Kind::Choice(options) | Kind::List(options) | Kind::Bag(options) = &mut self.spec.kind {
            options.detail = detail;
        }
        self
    }
}

/// What the tools may do with it.
impl<T> Field<T> {
    /// Which tools may vary it.
    pub const fn role(mut self, role: Role) -> Self {
        self.spec.advice.role = role;
        self
    }

    /// It is a [`Role::Buff`], except while the character can cast it and needs nobody else to.
    pub const fn buff(mut self, is_own: fn(&Inputs) -> bool) -> Self {
        self.spec.advice.is_own = is_own;
        self.role(Role::Buff)
    }

    /// What a player would add at a time: 1 Strength, 10 UAF.
    pub const fn step(mut self, step: f64) -> Self {
        self.spec.advice.step = step;
        self
    }

    /// What helps most says what a point of it is worth: "1 ATK is worth about 5 STR".
    pub const fn stat(mut self) -> Self {
        self.spec.advice.is_stat = true;
        self
    }

    /// As it rises, each figure only rises or only falls, so Solve may bisect.
    pub const fn steady(mut self) -> Self {
        self.spec.advice.is_steady = true;
        self
    }

    /// What this character can reach. Advice stays inside it, though a link may go beyond.
    pub const fn limits(mut self, limits: fn(&Inputs) -> RangeInclusive<f64>) -> Self {
        self.spec.advice.limits = Some(limits);
        self
    }

    /// Which choices are advice that this character can follow.
    pub const fn advised(mut self, advised: fn(&Inputs, &Choice) -> bool) -> Self {
        if let Kind::Choice(options) = &mut self.spec.kind {
            options.advised = advised;
        }
        self
    }
}
