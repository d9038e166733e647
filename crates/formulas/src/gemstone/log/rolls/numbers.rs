//! The three roll lines: their grammar and their arithmetic.

use std::fmt;

use crate::gemstone::log::text::Cursor;
use crate::gemstone::roll::endroll::TO_BEAT;
use crate::gemstone::roll::line::RollLine;
use crate::gemstone::unarmed::{Ratio, Uaf, Udf};

const A_NUMBER: &str = "a number";
/// No log shows more than one. Without a limit, a run of broken rolls would be read again from each of them.
const MOST_EXTRA_TERMS: usize = 4;

named! {
    /// The kinds of roll.
    #[non_exhaustive]
    pub enum Kind {
        Unarmed = "unarmed", "Unarmed";
        Weapon = "weapon", "Weapon or bolt";
        Warding = "warding", "Warding";
    }
}

impl Kind {
    /// What the game calls [`Numbers::attack`], [`Numbers::defense`] and [`Numbers::modifier`].
    pub fn labels(self) -> [&'static str; 3] {
        match self {
            Self::Unarmed => ["UAF", "UDF", "MM"],
            Self::Weapon => ["AS", "DS", "AvD"],
            Self::Warding => ["CS", "TD", "CvA"],
        }
    }
}

/// The numbers of one roll, as printed. They display as the game's line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Numbers {
    /// Which formula they go into.
    pub kind: Kind,
    /// UAF, AS or CS.
    pub attack: i32,
    /// UDF, DS or TD.
    pub defense: i32,
    /// MM, AvD or CvA.
    pub modifier: i32,
    /// The printed ratio of an unarmed roll, times 1,000; otherwise 0.
    pub ratio_thousandths: i32,
    /// Whether the ratio is marked `(capped)`.
    pub capped: bool,
    /// The sides of the die.
    pub die: i32,
    /// What the die showed.
    pub roll: i32,
    /// The signed sum of any extra terms.
    pub extra: i32,
    /// The printed result.
    pub endroll: i32,
}

/// Whether a roll's arithmetic holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Check {
    /// It adds up.
    Fits,
    /// It adds up with the ratio as printed, and not with the exact one. Nobody knows which the game uses.
    FitsPrintedRatio,
    /// The numbers give another endroll.
    WrongEndroll {
        /// What they give.
        expected: i64,
    },
    /// UAF and UDF give another ratio.
    WrongRatio {
        /// What they give.
        expected: Ratio,
    },
}

impl Check {
    /// Whether it adds up in either way.
    pub fn fits(self) -> bool {
        matches!(self, Self::Fits | Self::FitsPrintedRatio)
    }
}

impl Numbers {
    /// Whether the attack hit, or the spell landed.
    pub fn hit(&self) -> bool {
        i64::from(self.endroll) > TO_BEAT
    }

    /// The chance that it had, before the die fell.
    pub fn hit_chance(&self) -> f64 {
        let (base, sides) = (i64::from(self.endroll) - i64::from(self.roll), i64::from(self.die.max(1)));
        (base + sides - TO_BEAT).clamp(0, sides) as f64 / sides as f64
    }

    /// Works the roll out again.
    pub fn check(&self) -> Check {
        let [attack, defense, modifier, printed] =
            [self.attack, self.defense, self.modifier, self.ratio_thousandths].map(i64::from);
        let rolled = i64::from(self.roll) + i64::from(self.extra);
        let fits = |base: i64| base + rolled == i64::from(self.endroll);
        let judge =
            |base: i64, verdict| if fits(base) { verdict } else { Check::WrongEndroll { expected: base + rolled } };
        if self.kind != Kind::Unarmed {
            return judge(attack - defense + modifier, Check::Fits);
        }
        // What the game does with a UDF below 1 or a negative UAF is unknown, so its own ratio stands.
        let Some(ratio) = self.ratio() else { return judge(printed * modifier / 1000, Check::FitsPrintedRatio) };
        let exact = attack.min(ratio.capping_uaf()) * modifier / defense;
        if (ratio.thousandths() - printed).abs() > 1 {
            Check::WrongRatio { expected: ratio }
        } else if !fits(exact) && fits(printed * modifier / 1000) {
            Check::FitsPrintedRatio
        } else {
            judge(exact, Check::Fits)
        }
    }

    fn ratio(&self) -> Option<Ratio> {
        Some(Ratio::new(Uaf(self.attack.try_into().ok()?), Udf::new(self.defense.try_into().ok()?)?))
    }

    /// Reads the roll that starts at the cursor, or names the first thing that is missing.
    pub(crate) fn parse(kind: Kind, text: &mut Cursor) -> Result<Self, &'static str> {
        let [attack, defense, modifier] = kind.labels();
        let mut numbers = Self { kind, attack: labelled(text, attack)?, ..Self::default() };
        expect(text, if kind == Kind::Warding { "-" } else { "vs" })?;
        text.eat(".");
        numbers.defense = labelled(text, defense)?;
        match kind {
            Kind::Unarmed => numbers.parse_ratio(text)?,
            Kind::Weapon => expect(text, "with")?,
            Kind::Warding => expect(text, "+")?,
        }
        numbers.modifier = labelled(text, modifier)?;
        numbers.parse_extra_terms(text);
        numbers.die = text.eat("+ d").then(|| text.number()).flatten().filter(|sides| *sides > 0).ok_or("+ d100")?;
        text.eat("roll");
        text.eat(":");
        numbers.roll = text.number().ok_or(A_NUMBER)?;
        numbers.parse_extra_terms(text);
        expect(text, "=")?;
        text.eat("=");
        numbers.endroll = text.number().ok_or(A_NUMBER)?;
        match text.rest() {
            [b'a'..=b'z', ..] | [b'.', b'0'..=b'9', ..] => Err("a whole number"),
            _ => Ok(numbers),
        }
    }

    fn parse_ratio(&mut self, text: &mut Cursor) -> Result<(), &'static str> {
        expect(text, "=")?;
        let negative = text.eat("-");
        text.skip_space();
        let whole = text.take_while(|byte| byte.is_ascii_digit());
        let has_fraction = text.eat_byte(b'.') || text.eat_byte(b',');
        let fraction = if has_fraction { text.take_while(|byte| byte.is_ascii_digit()) } else { &[] };
        if whole.len() + fraction.len() == 0 || whole.len() > 6 {
            return Err("the ratio");
        }
        let digits = whole.iter().chain(fraction.iter().chain(b"000").take(3));
        let thousandths = digits.fold(0, |value, digit| 10 * value + i32::from(digit - b'0'));
        self.ratio_thousandths = if negative { -thousandths } else { thousandths };
        self.capped = text.eat("(capped)");
        // Markdown swallows the star.
        let _ = text.eat("*") || text.eat("x");
        Ok(())
    }

    /// Terms such as `+ 20`, `- -5` and `+ Bonus: +8`.
    fn parse_extra_terms(&mut self, text: &mut Cursor) {
        for _ in 0..MOST_EXTRA_TERMS {
            let mut term = *text;
            let negative = term.eat("-");
            if !negative && !term.eat("+") {
                return;
            }
            term.skip_space();
            let name = term.take_while(|byte| byte.is_ascii_alphabetic());
            if !name.is_empty() && !term.eat(":") {
                return;
            }
            let Some(amount) = term.number() else { return };
            self.extra = self.extra.saturating_add(if negative { -amount } else { amount });
            *text = term;
        }
    }
}

fn expect(text: &mut Cursor, phrase: &'static str) -> Result<(), &'static str> {
    if text.eat(phrase) { Ok(()) } else { Err(phrase) }
}

fn labelled(text: &mut Cursor, label: &'static str) -> Result<i32, &'static str> {
    expect(text, label)?;
    text.eat(":");
    text.number().ok_or(A_NUMBER)
}

impl fmt::Display for Numbers {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [attack, defense, modifier, die, roll, endroll] =
            [self.attack, self.defense, self.modifier, self.die, self.roll, self.endroll].map(i64::from);
        let extra = match self.extra {
            0 => String::new(),
            1.. if self.kind == Kind::Warding => format!(" + Bonus: +{}", self.extra),
            1.. => format!(" + {}", self.extra),
            _ => format!(" - {}", self.extra.unsigned_abs()),
        };
        let line = RollLine { attack, defense, modifier, die, roll, extra: &extra, endroll };
        out.write_str(&match self.kind {
            Kind::Unarmed => {
                let (sign, size) =
                    (if self.ratio_thousandths < 0 { "-" } else { "" }, self.ratio_thousandths.unsigned_abs());
                let capped = if self.capped { " (capped)" } else { "" };
                line.unarmed(&format_args!("{sign}{}.{:03}{capped}", size / 1000, size % 1000))
            }
            Kind::Weapon => line.weapon(),
            Kind::Warding => line.warding(),
        })
    }
}
