//! The three roll lines as the game prints them, for predicted rolls and logged ones alike.

use std::fmt;

/// What one line shows. `extra` is any further term, with the space and the sign before it.
pub(in crate::gemstone) struct RollLine<'a> {
    pub(in crate::gemstone) attack: i64,
    pub(in crate::gemstone) defense: i64,
    pub(in crate::gemstone) modifier: i64,
    pub(in crate::gemstone) die: i64,
    pub(in crate::gemstone) roll: i64,
    pub(in crate::gemstone) extra: &'a str,
    pub(in crate::gemstone) endroll: i64,
}

impl RollLine<'_> {
    pub(in crate::gemstone) fn unarmed(&self, ratio: &dyn fmt::Display) -> String {
        let Self { attack, defense, modifier, die, roll, extra, endroll } = self;
        format!("UAF: {attack} vs UDF: {defense} = {ratio} * MM: {modifier} + d{die}: {roll}{extra} = {endroll}")
    }

    pub(in crate::gemstone) fn weapon(&self) -> String {
        let (Self { die, extra, .. }, [attack, defense, modifier, roll, endroll]) = (self, self.signed());
        format!("AS: {attack} vs DS: {defense} with AvD: {modifier}{extra} + d{die} roll: {roll} = {endroll}")
    }

    pub(in crate::gemstone) fn warding(&self) -> String {
        let (Self { die, extra, .. }, [attack, defense, modifier, roll, endroll]) = (self, self.signed());
        format!("CS: {attack} - TD: {defense} + CvA: {modifier} + d{die}: {roll}{extra} == {endroll}")
    }

    fn signed(&self) -> [Signed; 5] {
        [self.attack, self.defense, self.modifier, self.roll, self.endroll].map(Signed)
    }
}

/// A number as weapon and warding rolls print it: with its sign, unless it is 0.
struct Signed(i64);

impl fmt::Display for Signed {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}{}", if self.0 > 0 { "+" } else { "" }, self.0)
    }
}
