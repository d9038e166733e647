//! Bosses that are made of several monsters, and the time that they take.

use crate::maple::{Fight, Monster, resolve};

static BOSSES: &[Boss] = include!(concat!(env!("OUT_DIR"), "/maple_bosses.rs"));

/// A boss with all the parts that must die.
///
/// ```
/// use endroll_formulas::maple::Boss;
///
/// assert_eq!(Boss::with_id("zakum").unwrap().hp(), 482_100_000);
/// ```
#[derive(Debug, PartialEq)]
#[non_exhaustive]
pub struct Boss {
    /// Endroll's id for it, which never changes.
    pub id: &'static str,
    /// What players call it.
    pub name: &'static str,
    /// In order of phase. A part that comes back is listed each time.
    pub parts: &'static [BossPart],
}

/// One monster of a [`Boss`].
#[derive(Debug, PartialEq)]
#[non_exhaustive]
pub struct BossPart {
    /// "Arm 3".
    pub name: &'static str,
    /// From 1.
    pub phase: u8,
    monster_id: u32,
    /// Parts of one phase that share this may be hit at once, judging by their hit boxes. Empty for a part alone.
    cluster: &'static str,
}

/// Parts that stand close enough to be hit together, and what they cost one character.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Stage {
    /// One or more.
    pub parts: Vec<&'static BossPart>,
    /// Their HP together.
    pub hp: u64,
    /// Seconds of unbroken attacking at the mean damage. `None` if a part cannot be killed or the skill is untimed.
    pub seconds: Option<f64>,
}

impl BossPart {
    /// Its numbers.
    pub fn monster(&self) -> &'static Monster {
        Monster::with_id(self.monster_id).expect("the build checks every part's id")
    }
}

impl Boss {
    /// The bosses of v83 that have several parts or forms.
    pub fn all() -> &'static [Self] {
        BOSSES
    }

    /// The boss with this id.
    pub fn with_id(id: &str) -> Option<&'static Self> {
        BOSSES.iter().find(|boss| boss.id == id)
    }

    /// The boss that this monster is a part of.
    pub fn with_part(monster: &Monster) -> Option<&'static Self> {
        BOSSES.iter().find(|boss| boss.parts.iter().any(|part| part.monster().id == monster.id))
    }

    /// The HP to deal, before any healing.
    pub fn hp(&self) -> u64 {
        self.parts.iter().map(|part| u64::from(part.monster().hp)).sum()
    }

    /// The whole fight, in order. `fight.targets` is the most parts to hit at once, and its monster is not used.
    pub fn stages(&self, fight: &Fight) -> Vec<Stage> {
        let mut clusters: Vec<Vec<&'static BossPart>> = Vec::new();
        for part in self.parts {
            let is_beside =
                |it: &BossPart| !it.cluster.is_empty() && (it.phase, it.cluster) == (part.phase, part.cluster);
            match clusters.iter_mut().find(|cluster| is_beside(cluster[0])) {
                Some(cluster) => cluster.push(part),
                None => clusters.push(vec![part]),
            }
        }
        let stage = |parts: Vec<&'static BossPart>| Stage {
            hp: parts.iter().map(|part| u64::from(part.monster().hp)).sum(),
            seconds: seconds_for(&parts, fight),
            parts,
        };
        clusters.into_iter().map(stage).collect()
    }
}

/// The work is spread over the parts that are hit at once, but no part dies sooner than it would alone.
fn seconds_for(parts: &[&BossPart], fight: &Fight) -> Option<f64> {
    let period = f64::from(fight.period()?.milliseconds) / 1000.0;
    let at_once = fight.targets.min(parts.len() as u32).clamp(1, fight.most_targets());
    let (mut longest, mut total) = (0.0, 0.0);
    for part in parts {
        let fights = Fight { monster: part.monster().clone(), ..fight.clone() }.against_each(at_once);
        let mean = |fight| Some(resolve(fight).ok().filter(|outcome| !outcome.leaves_one_hp)?.means().attack);
        let damage = fights.iter().map(mean).sum::<Option<f64>>().filter(|&sum| sum > 0.0)? / fights.len() as f64;
        let seconds = f64::from(part.monster().hp) / damage * period;
        (longest, total) = (seconds.max(longest), total + seconds);
    }
    Some(longest.max(total / f64::from(at_once)))
}
