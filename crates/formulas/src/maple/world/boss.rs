//! Whole bosses: the HP that survives them, and the time that they take.

use std::cmp::Reverse;
use std::sync::LazyLock;

use crate::maple::{Defender, Fight, Hit, Monster, MonsterGroup, Server, resolve};

static BOSSES: &[Boss] = include!(concat!(env!("OUT_DIR"), "/maple_bosses.rs"));

/// Every other boss monster, with its id as text.
static LONE: LazyLock<Vec<(String, BossPart)>> = LazyLock::new(|| {
    let is_part = |it: &Monster| BOSSES.iter().flat_map(|boss| boss.parts).any(|part| part.monster().id == it.id);
    let lone = Monster::all().iter().filter(|it| it.boss && !is_part(it));
    lone.map(|it| (it.id.to_string(), BossPart { name: it.name, phase: 1, monster_id: it.id, cluster: "" })).collect()
});

/// A boss with all the parts that must die.
///
/// ```
/// use endroll_formulas::maple::{Boss, Server};
///
/// assert_eq!(Boss::with_id("zakum").unwrap().hp(&Server::default()), 482_100_000);
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Boss {
    /// Endroll's id for it, which never changes. A boss of one part has its monster's id.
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

/// What a boss's attacks do to one character.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Danger {
    /// Each attack of each part, with the boss's attack buff up. The hardest come first, and touches last.
    pub hits: Vec<(&'static BossPart, Hit)>,
}

impl Danger {
    /// The HP that survives its hardest attack. That is a touch only if it has no other, since players keep clear.
    pub fn safe_hp(&self) -> Option<u32> {
        self.hits.iter().find_map(|(_, hit)| hit.safe_hp())
    }

    /// The same, while it has no attack buff.
    pub fn safe_hp_unbuffed(&self) -> Option<u32> {
        let of_kind = |is_touch| {
            let hits = self.hits.iter().map(|(_, hit)| hit).filter(|hit| hit.is_touch() == is_touch);
            hits.filter_map(|hit| Some(hit.other_way.as_ref().or(hit.taken.as_ref())?.safe_hp())).max()
        };
        of_kind(false).or_else(|| of_kind(true))
    }

    /// The HP that survives its hardest touch.
    pub fn safe_hp_touching(&self) -> Option<u32> {
        self.hits.iter().find(|(_, hit)| hit.is_touch())?.1.safe_hp()
    }

    /// Whether it has an attack that leaves 1 HP, which no amount of HP makes safe.
    pub fn leaves_one_hp(&self) -> bool {
        self.hits.iter().any(|(_, hit)| hit.used.deadly)
    }
}

impl BossPart {
    /// Its numbers in the table.
    pub fn monster(&self) -> &'static Monster {
        Monster::with_id(self.monster_id).expect("the build checks every part's id")
    }
}

impl Boss {
    /// The share of a fight that a party spends attacking. Two timed runs imply 63% and 74%.
    pub const USUAL_UPTIME: f64 = 0.7;

    /// The bosses of v83: first those that have several parts or forms, and then every other boss monster.
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Boss>> = LazyLock::new(|| {
            let lone = LONE.iter().map(|(id, part)| Boss { id, name: part.name, parts: std::slice::from_ref(part) });
            BOSSES.iter().cloned().chain(lone).collect()
        });
        &ALL
    }

    /// The bosses that have several parts or forms.
    pub fn of_several_parts() -> &'static [Self] {
        &Self::all()[..BOSSES.len()]
    }

    /// Those that parties gather for, outside quests and events: each of several parts, and each other with at least a
    /// million HP.
    pub fn for_parties() -> impl Iterator<Item = &'static Self> {
        let is_major = |it: &Monster| it.hp >= 1_000_000 && it.group() != MonsterGroup::Special;
        let lone = Self::all()[BOSSES.len()..].iter().filter(move |boss| is_major(boss.parts[0].monster()));
        Self::of_several_parts().iter().chain(lone).filter(|boss| !boss.name.to_lowercase().contains("event"))
    }

    /// The boss with this id.
    pub fn with_id(id: &str) -> Option<&'static Self> {
        Self::all().iter().find(|boss| boss.id == id)
    }

    /// The boss that this monster is, or is a part of.
    pub fn with_part(monster: &Monster) -> Option<&'static Self> {
        Self::all().iter().find(|boss| boss.parts.iter().any(|part| part.monster().id == monster.id))
    }

    /// The HP to deal, before any healing.
    pub fn hp(&self, server: &Server) -> u64 {
        self.parts.iter().map(|part| u64::from(server.monster(part.monster()).hp)).sum()
    }

    /// Each part once, however often it comes back.
    pub fn distinct_parts(&self) -> impl Iterator<Item = &'static BossPart> + use<> {
        let parts = self.parts;
        let is_first =
            move |(place, part): &(usize, &BossPart)| parts[..*place].iter().all(|it| it.monster_id != part.monster_id);
        parts.iter().enumerate().filter(is_first).map(|(_, part)| part)
    }

    /// What each of its attacks does to `defender`.
    pub fn danger(&self, defender: &Defender, server: &Server) -> Danger {
        let of_part = |part: &'static BossPart| {
            let buffed = Monster { buffed: true, ..server.monster(part.monster()).clone() };
            defender.hits_by(&buffed).into_iter().map(move |hit| (part, hit))
        };
        let mut hits: Vec<_> = self.distinct_parts().flat_map(of_part).collect();
        hits.sort_by_key(|(_, hit)| (hit.is_touch(), Reverse(hit.safe_hp())));
        Danger { hits }
    }

    /// One character's damage per second over all of `stages`, while attacking.
    pub fn dps(stages: &[Stage]) -> Option<f64> {
        let hp: u64 = stages.iter().map(|stage| stage.hp).sum();
        Some(hp as f64 / stages.iter().map(|stage| stage.seconds).sum::<Option<f64>>()?)
    }

    /// The seconds that a party with this damage per second takes, attacking for the share `uptime` of them.
    pub fn clear_seconds(&self, party_dps: f64, uptime: f64, server: &Server) -> Option<f64> {
        (party_dps * uptime > 0.0).then(|| self.hp(server) as f64 / (party_dps * uptime))
    }

    /// The whole fight, in order. `fight.targets` is the most parts to hit at once, and its monster is not used.
    pub fn stages(&self, fight: &Fight, server: &Server) -> Vec<Stage> {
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
            hp: parts.iter().map(|part| u64::from(server.monster(part.monster()).hp)).sum(),
            seconds: seconds_for(&parts, fight, server),
            parts,
        };
        clusters.into_iter().map(stage).collect()
    }
}

/// Three parts of 10 s each take 10 s when hit at once. If one of them takes 60 s, so do all three.
fn seconds_for(parts: &[&BossPart], fight: &Fight, server: &Server) -> Option<f64> {
    let period = f64::from(fight.period()?.milliseconds) / 1000.0;
    let at_once = fight.targets.min(parts.len() as u32).clamp(1, fight.most_targets());
    let (mut longest, mut total) = (0.0, 0.0);
    for part in parts {
        let monster = server.monster(part.monster());
        let fights = Fight { monster: monster.clone(), ..fight.clone() }.against_each(at_once);
        let mean = |fight| Some(resolve(fight).ok().filter(|outcome| !outcome.leaves_one_hp)?.means().attack);
        let damage = fights.iter().map(mean).sum::<Option<f64>>().filter(|&sum| sum > 0.0)? / fights.len() as f64;
        let seconds = f64::from(monster.hp) / damage * period;
        (longest, total) = (seconds.max(longest), total + seconds);
    }
    Some(longest.max(total / f64::from(at_once)))
}
