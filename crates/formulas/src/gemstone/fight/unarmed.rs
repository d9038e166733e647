//! The course of an unarmed fight: an estimate, but exact for the model that [`UnarmedFight`] states.

use super::{Foe, Need};
use crate::Named;
use crate::gemstone::roll::resistance::after_resistance;
use crate::gemstone::unarmed::{
    Attack, Mm, Order, Plan, PromptChances, RuleSet, Strike, Tier, Uaf, critical, lowest_critical_endroll, resolve,
};
use crate::gemstone::{Adventurer, ArmorGroup, raw_damage};
use crate::odds::Dist;
use crate::odds::chain::{Chain, Course, Move, Unsolved};

/// One fighter against one target, until it dies.
///
/// - It starts at the attack's tier, with no prompt. UDF and MM stay as they are, and every attack gets its roll.
/// - Each attack costs its roundtime, and a miss changes nothing else.
/// - A hit with the prompted attack strikes one tier higher, and the tier stays there. Any hit spends the prompt.
/// - The critical's rank is 0 below the armor's threshold, and otherwise any of the tier's five with equal chance.
/// - A hit struck below excellent may prompt, and names each of the four attacks equally.
///
/// ```
/// use endroll_formulas::gemstone::ArmorGroup;
/// use endroll_formulas::gemstone::unarmed::{Attack, UnarmedFight, Mm, Plan, PromptChances, Uaf, Udf};
///
/// let udf = Udf::new(200).expect("UDF is above 0");
/// let punch = Attack::new(Uaf(226), udf, Mm(100)).with_target_armor(ArmorGroup::Scale);
/// let fight = UnarmedFight::new(punch, 240).with_prompts(PromptChances { jab: 0.6, other: 0.2 });
/// assert!((fight.course(Plan::Follow)?.seconds_mean - 18.95).abs() < 0.001);
/// # Ok::<(), endroll_formulas::odds::chain::Unsolved>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct UnarmedFight {
    /// The chosen attack, with the tier to start from.
    pub attack: Attack,
    /// The target's health.
    pub health: u32,
    /// Whether no critical kills the target outright.
    pub crit_immune: bool,
    /// How often a hit prompts.
    pub prompts: PromptChances,
    /// What gives the roundtimes.
    pub rules: RuleSet,
    /// UAF and MM by strike, where they differ from those of `attack`.
    own_numbers: [Option<(Uaf, Mm)>; 4],
}

builders!(UnarmedFight {
    with_crit_immune(crit_immune: bool);
    with_prompts(prompts: PromptChances);
    with_rules(rules: RuleSet);
});

/// Where a fight stands, apart from health.
#[derive(Clone, Copy, PartialEq)]
struct Position {
    tier: Tier,
    prompt: Option<Strike>,
}

impl Position {
    /// This attack from here, with the tier that it strikes at.
    fn blow(self, strike: Strike) -> (Strike, Tier) {
        (strike, Tier::ALL[self.tier as usize + usize::from(self.prompt == Some(strike))])
    }
}

impl UnarmedFight {
    /// A fight under today's rules, with the logged chances of a prompt.
    pub fn new(attack: Attack, health: u32) -> Self {
        let (prompts, rules) = (PromptChances::LOGGED, RuleSet::Current);
        Self { attack, health, crit_immune: false, prompts, rules, own_numbers: [None; 4] }
    }

    /// The adventurer's fight in their own style, against the foe in this armor.
    pub fn between(adventurer: &Adventurer, foe: &Foe, armor: ArmorGroup) -> Result<Self, Need> {
        let style = &adventurer.unarmed;
        let attack = |strike| adventurer.unarmed_attack(strike, foe, armor);
        let fight = Self::new(attack(style.strike)?, foe.health.ok_or(Need::Health)?)
            .with_rules(style.rules)
            .with_prompts(style.prompts)
            .with_crit_immune(foe.non_corporeal || foe.crit_immune);
        Strike::ALL.iter().try_fold(fight, |fight, &strike| {
            attack(strike).map(|attack| fight.with_numbers(strike, attack.uaf, attack.mm))
        })
    }

    /// Gives one attack a UAF and MM of its own, as boots or Specialization do.
    #[must_use]
    pub fn with_numbers(mut self, strike: Strike, uaf: Uaf, mm: Mm) -> Self {
        self.own_numbers[strike as usize] = Some((uaf, mm));
        self
    }

    /// How the fight goes under a plan.
    pub fn course(&self, plan: Plan) -> Result<Course, Unsolved> {
        match plan {
            Plan::Repeat => self.course_of(Order::repeating(self.attack.strike)),
            Plan::Follow => self.course_of(Order::following(self.attack.strike)),
            Plan::Best => self.chain(|_| Strike::ALL.to_vec()).0.solve(self.health),
        }
    }

    /// How the fight goes in this order. An attack that cannot hit gives way to the one that the order ends with.
    pub fn course_of(&self, order: Order) -> Result<Course, Unsolved> {
        let hitting = self.hitting_strikes();
        let choose = |Position { tier, prompt }| {
            let wanted = [order.attack(tier, prompt), order.attack(tier, None), order.attack(Tier::Excellent, None)];
            wanted.into_iter().filter(|strike| hitting.contains(strike)).take(1).collect()
        };
        self.chain(choose).0.solve(self.health)
    }

    /// An order close to [`Plan::Best`] that needs no knowledge of the target's health, and how the fight goes in it.
    pub fn best_order(&self) -> Result<(Order, Course), Unsolved> {
        Ok(self.orders()?[0])
    }

    /// The orders worth comparing, quickest first: each following and repeating one whose main attack can hit, and what
    /// [`Plan::Best`] mostly does in each position.
    pub fn orders(&self) -> Result<Vec<(Order, Course)>, Unsolved> {
        let plain =
            self.hitting_strikes().into_iter().flat_map(|strike| [Order::following(strike), Order::repeating(strike)]);
        let timed = plain.chain([self.usual_best_order()?]).map(|order| Ok((order, self.course_of(order)?)));
        let mut orders: Vec<_> = timed.collect::<Result<_, _>>()?;
        orders.sort_by(|(_, one), (_, other)| one.seconds_mean.total_cmp(&other.seconds_mean));
        Ok(orders)
    }

    fn usual_best_order(&self) -> Result<Order, Unsolved> {
        let (chain, blows) = self.chain(|_| Strike::ALL.to_vec());
        let hits = chain.hits_by_state(self.health)?;
        let (positions, hitting) = (self.positions(), self.hitting_strikes());
        let hits_from = |position: Position, strike: Strike| {
            let state = positions.iter().position(|&listed| listed == position);
            let blow = state.and_then(|_| blows.iter().position(|&listed| listed == position.blow(strike)));
            state.zip(blow).map_or(0.0, |(state, blow)| hits[state][blow])
        };
        let mut order = Order::repeating(self.attack.strike);
        for &tier in Tier::ALL {
            let others = |strike: Strike| {
                let unprompted = positions.iter().filter(move |it| it.tier == tier && it.prompt != Some(strike));
                unprompted.map(|&position| hits_from(position, strike)).sum::<f64>()
            };
            let usual = hitting.iter().copied().max_by(|&one, &other| others(one).total_cmp(&others(other)));
            order.usual[tier as usize] = usual.ok_or(Unsolved::CannotHit)?;
            for &named in &hitting {
                let prompted = Position { tier, prompt: Some(named) };
                let all: f64 = Strike::ALL.iter().map(|&strike| hits_from(prompted, strike)).sum();
                order.takes[tier as usize][named as usize] = 2.0 * hits_from(prompted, named) >= all;
            }
        }
        Ok(order)
    }

    fn attack_with(&self, strike: Strike) -> Attack {
        let (uaf, mm) = self.own_numbers[strike as usize].unwrap_or((self.attack.uaf, self.attack.mm));
        Attack { uaf, mm, strike, ..self.attack }
    }

    fn hitting_strikes(&self) -> Vec<Strike> {
        Strike::ALL.iter().copied().filter(|&strike| resolve(&self.attack_with(strike)).hit.is_some()).collect()
    }

    /// The states of the chain. The first is where the fight starts.
    fn positions(&self) -> Vec<Position> {
        let at = |&tier: &Tier| {
            let prompts = Strike::ALL.iter().copied().map(Some).filter(move |_| tier != Tier::Excellent);
            [None].into_iter().chain(prompts).map(move |prompt| Position { tier, prompt })
        };
        Tier::ALL[self.attack.tier as usize..].iter().flat_map(at).collect()
    }

    /// The chain in which each position offers these attacks, and the blow that each of its moves is.
    fn chain(&self, choices: impl Fn(Position) -> Vec<Strike>) -> (Chain, Vec<(Strike, Tier)>) {
        let (positions, mut blows) = (self.positions(), Vec::new());
        let mut place_of = |blow| {
            blows.iter().position(|&listed| listed == blow).unwrap_or_else(|| {
                blows.push(blow);
                blows.len() - 1
            })
        };
        let offer = |&position: &Position| {
            choices(position).into_iter().map(|strike| place_of(position.blow(strike))).collect()
        };
        let offers = positions.iter().map(offer).collect();
        let moves =
            blows.iter().map(|&(strike, tier)| self.blow(strike, tier).with_next(self.next(strike, tier, &positions)));
        (Chain::new(moves.collect(), offers), blows)
    }

    /// The positions that a hit struck at this tier leads to.
    fn next(&self, strike: Strike, tier: Tier, positions: &[Position]) -> Vec<(usize, f64)> {
        let prompted = match (tier, strike) {
            (Tier::Excellent, _) => 0.0,
            (_, Strike::Jab) => self.prompts.jab,
            _ => self.prompts.other,
        };
        let chance = |prompt: Option<Strike>| prompt.map_or(1.0 - prompted, |_| prompted / Strike::ALL.len() as f64);
        let at_tier = positions.iter().enumerate().filter(|(_, position)| position.tier == tier);
        at_tier.map(|(state, position)| (state, chance(position.prompt))).collect()
    }

    /// One attack struck at one tier.
    fn blow(&self, strike: Strike, tier: Tier) -> Move {
        let outcome = resolve(&self.attack_with(strike));
        let (mut survived, mut fatal, mut total) = (Vec::new(), 0.0, 0.0);
        let criticals = |ranks: std::ops::RangeInclusive<u8>| -> Vec<_> {
            let each_rank = 1.0 / ranks.len() as f64;
            let of_part = |(part, chance): (_, f64)| {
                ranks.clone().filter_map(move |rank| Some((critical(strike, part, rank)?, chance * each_rank)))
            };
            self.attack.aim.landings().flat_map(of_part).collect()
        };
        let (glancing, solid) = (criticals(0..=0), criticals(tier.ranks()));
        for endroll in outcome.endrolls.hits() {
            let raw = raw_damage(endroll, outcome.df);
            let is_solid = endroll >= lowest_critical_endroll(self.attack.target_armor);
            for &(critical, chance) in if is_solid { &solid } else { &glancing } {
                total += chance;
                if critical.fatal && !self.crit_immune {
                    fatal += chance;
                } else {
                    survived.push((after_resistance(raw + i64::from(critical.damage), self.attack.resistance), chance));
                }
            }
        }
        // Where nothing hits or every critical kills, the damage plays no part.
        let damage = if survived.is_empty() { Dist::constant(1) } else { Dist::from_weights(&survived) };
        Move::new(self.rules.roundtime(strike).into(), outcome.endrolls.hit_chance(), damage)
            .with_fatal_chance(if fatal > 0.0 { fatal / total } else { 0.0 })
    }
}
